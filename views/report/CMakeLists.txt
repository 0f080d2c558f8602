add_library(weft-report-archive STATIC)
weft_sources(weft-report-archive . ../charts ../diagram)
target_link_libraries(weft-report-archive PUBLIC weft-results Qt6::Gui
                      PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 PkgConfig::Files)
target_precompile_headers(weft-report-archive REUSE_FROM weft-pch-core)

# Sections register themselves, so the linker must keep what nothing refers to.
add_library(weft-report INTERFACE)
target_link_libraries(weft-report INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,weft-report-archive>)
