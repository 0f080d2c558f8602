#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "views/drawing/painting.h"
#include "views/report/writers/writers.h"

namespace weft::report {

QByteArray pdfOf(const std::vector<Drawing>& pages, const Cover& cover, Paper paper) {
  QBuffer file;
  file.open(QIODevice::WriteOnly);
  QPdfWriter writer(&file);
  writer.setResolution(96);
  writer.setPageSize(QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
  writer.setPageMargins({});
  writer.setTitle((cover.kind + ": " + cover.title).simplified());
  writer.setCreator("Weft");
  QPainter painter(&writer);
  for (const Drawing& page : pages) {
    if (&page != &pages.front()) writer.newPage();
    paint(painter, page);
  }
  painter.end();
  return file.data();
}

}  // namespace weft::report
