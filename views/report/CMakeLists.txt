add_library(weft-report INTERFACE)
target_link_libraries(weft-report INTERFACE weft-simengine)
