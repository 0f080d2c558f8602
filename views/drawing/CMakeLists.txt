add_library(weft-drawing STATIC)
weft_sources(weft-drawing .)
target_link_libraries(weft-drawing PUBLIC weft-model PRIVATE Qt6::Gui)
target_precompile_headers(weft-drawing REUSE_FROM weft-pch-core)
