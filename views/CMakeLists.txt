# Results and reports need no display, so the command line links them too.
add_subdirectory(drawing)
add_subdirectory(results)
add_subdirectory(report)

weft_precompiled(weft-pch-widgets LIBRARIES Qt6::Widgets
  HEADERS <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit>
          <QMainWindow> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QTreeView>)

add_library(weft-views STATIC)
weft_sources(weft-views canvas document inspector pages shell style widgets)
weft_resources(weft-views style)
# The manual, as :/docs. Its pictures are apart, so that a change of words does not compile them.
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB_RECURSE manual_pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.png
     ${PROJECT_SOURCE_DIR}/docs/*.svg)
foreach(part manual manual_pictures)
  qt_add_resources(weft-views ${part} PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${${part}})
endforeach()
set_target_properties(weft-views PROPERTIES AUTOMOC ON)
target_link_libraries(weft-views PUBLIC weft-report Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(weft-views REUSE_FROM weft-pch-widgets)

# Pages and commands register themselves, so the linker must keep what nothing refers to.
add_library(weft-window INTERFACE)
target_link_libraries(weft-window INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,weft-views>)
