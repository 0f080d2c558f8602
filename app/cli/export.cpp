#include <QFileInfo>
#include <QJsonArray>

#include "app/cli/command.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/store/project_file.h"
#include "views/report/documents/documents.h"
#include "views/report/logo.h"

namespace weft::cli {
namespace {

Answer answerFor(const report::Delivery& delivery, const QString& path, const QString& format) {
  constexpr int renamesShown = 10;
  Answer answer;
  QJsonArray files;
  for (const report::Delivery::File& file : delivery.files) {
    QJsonArray renames;
    for (const Rename& rename : file.renames)
      renames.append(QJsonObject{{"name", rename.name}, {"written", rename.written}});
    files.append(QJsonObject{{"file", file.path},
                             {"format", file.format},
                             {"renamed", renames},
                             {"notes", QJsonArray::fromStringList(file.notes)}});
    answer.text += Tr::tr("Wrote %1.").arg(file.path) + '\n';
  }
  for (const QString& remark : delivery.remarks(renamesShown)) answer.text += remark + '\n';
  answer.json = {{"file", path},
                 {"format", format},
                 {"files", files},
                 {"skipped", QJsonArray::fromStringList(delivery.skipped)}};
  return answer;
}

Answer runExport(const Invocation& call) {
  const QString path = call.argument(1);
  requireNoProjectAt(path);
  const bool wantsAll = call.has("as") ? call.value("as").toLower() == "all"
                                       : path.endsWith('/') || QFileInfo(path).isDir();
  const auto* format = wantsAll ? nullptr : &report::documentFormatFor(path, call.value("as"));
  Project project = call.project();
  if (call.has("logo")) project.logoPng = report::readLogo(call.value("logo"));
  const report::Source source(project, call.variantOf(project),
                              call.has("internal") ? Audience::Internal : Audience::Customer);
  if (wantsAll) return answerFor(report::exportAll(source, path), path, "all");
  return answerFor(report::exportDocument(source, *format, path, call.value("figure")), path,
                   format->name);
}

const Registration exportCommand([] {
  QStringList formats;
  for (const report::DocumentFormat& format : report::documentFormats()) formats << format.name;
  return Command{
      "export",
      Tr::tr("Write a report, a bill of materials or a topology; into a folder, all of them."),
      {"PROJECT", "OUT"},
      {{"as",
        Tr::tr("The format, where the extension does not say it: %1, all.").arg(formats.join(", ")),
        "FORMAT"},
       {"figure", Tr::tr("Which of the report's figures an SVG or PNG shows."), "NAME"},
       {"logo", Tr::tr("A PNG, JPEG or SVG for the cover, in place of the project's."), "FILE"},
       {"internal", Tr::tr("Show buying prices and margin. Not for the customer.")}},
      runExport};
});

}  // namespace
}  // namespace weft::cli
