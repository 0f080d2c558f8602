include(GNUInstallDirs)

add_executable(weft-cli)
weft_sources(weft-cli cli)
target_link_libraries(weft-cli PRIVATE weft-report)
target_precompile_headers(weft-cli REUSE_FROM weft-pch-core)
target_compile_definitions(weft-cli PRIVATE WEFT_VERSION="${PROJECT_VERSION}")

add_executable(weft WIN32 MACOSX_BUNDLE)
weft_sources(weft desktop)
target_link_libraries(weft PRIVATE weft-window)
target_precompile_headers(weft REUSE_FROM weft-pch-widgets)
target_compile_definitions(weft PRIVATE WEFT_VERSION="${PROJECT_VERSION}")

install(TARGETS weft weft-cli BUNDLE DESTINATION .)
