add_library(weft-simengine STATIC)
weft_sources(weft-simengine .)
target_link_libraries(weft-simengine PUBLIC weft-model PRIVATE Boost::headers)
target_precompile_headers(weft-simengine REUSE_FROM weft-pch-core)
