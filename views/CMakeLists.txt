weft_precompiled(weft-pch-widgets LIBRARIES Qt6::Widgets
  HEADERS <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit>
          <QMainWindow> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QTreeView>)

add_library(weft-views STATIC)
weft_sources(weft-views .)
weft_resources(weft-views style)
set_target_properties(weft-views PROPERTIES AUTOMOC ON)
target_link_libraries(weft-views PUBLIC weft-simengine Qt6::Widgets
                      PRIVATE Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(weft-views REUSE_FROM weft-pch-widgets)
