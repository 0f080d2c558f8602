add_library(weft-results STATIC)
weft_sources(weft-results .)
target_link_libraries(weft-results PUBLIC weft-simengine weft-drawing)
target_precompile_headers(weft-results REUSE_FROM weft-pch-core)
