weft_precompiled(weft-pch-widgets LIBRARIES Qt6::Widgets OPTIONS ${WEFT_UNOPTIMISED}
  HEADERS <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit>
          <QMainWindow> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QTreeView>)

# Reports need no widgets, so the command line makes them without a display.
add_subdirectory(results)
add_subdirectory(report)

# The canvas draws every frame, so unlike the other widgets it is optimised.
add_library(weft-canvas OBJECT)
weft_sources(weft-canvas canvas)
set_target_properties(weft-canvas PROPERTIES AUTOMOC ON)
target_link_libraries(weft-canvas PRIVATE weft-simengine Qt6::Widgets)

add_library(weft-views STATIC $<TARGET_OBJECTS:weft-canvas>)
target_compile_options(weft-views PRIVATE ${WEFT_UNOPTIMISED})
weft_sources(weft-views charts document inspector pages shell style widgets)
weft_resources(weft-views style)
set_target_properties(weft-views PROPERTIES AUTOMOC ON)
target_link_libraries(weft-views PUBLIC weft-report Qt6::Widgets
                      PRIVATE Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(weft-views REUSE_FROM weft-pch-widgets)

# Pages and commands register themselves, so the linker must keep what nothing refers to.
add_library(weft-window INTERFACE)
target_link_libraries(weft-window INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,weft-views>)
