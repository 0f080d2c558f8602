add_library(weft-model STATIC)
weft_sources(weft-model .)
weft_resources(weft-model accuracy blueprints catalog models examples licences)
target_include_directories(weft-model PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(weft-model PUBLIC Qt6::Core PRIVATE Qt6::Sql PkgConfig::Files Boost::headers)
target_precompile_headers(weft-model REUSE_FROM weft-pch-core)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(weft-model TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(weft-model translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})
