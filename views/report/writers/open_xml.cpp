#include "views/report/writers/open_xml.h"

#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

constexpr const char* openXml = "http://schemas.openxmlformats.org/";

QString relation(const QString& id, const QString& type, const QString& target) {
  return QString(R"(<Relationship Id="%1" Type="%2%3" Target="%4"/>)")
      .arg(id, openXml, type, target);
}

}  // namespace

QByteArray xmlPart(const QString& root, const QString& attributes, const QString& content) {
  return ("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n<" + root + ' ' +
          attributes.arg(openXml) + '>' + content + "</" + root + '>')
      .toUtf8();
}

QString officeRelation(const QString& id, const QString& type, const QString& target) {
  return relation(id, "officeDocument/2006/relationships/" + type, target);
}

QByteArray relationsPart(const QString& relations) {
  return xmlPart("Relationships", R"(xmlns="%1package/2006/relationships")", relations);
}

QByteArray packageRelationsPart(const QString& mainPart) {
  return relationsPart(
      officeRelation("main", "officeDocument", mainPart) +
      relation("core", "package/2006/relationships/metadata/core-properties", "docProps/core.xml"));
}

QByteArray corePropertiesPart(const QString& title, const QString& author) {
  return xmlPart(
      "cp:coreProperties",
      R"(xmlns:cp="%1package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/")",
      "<dc:title>" + escaped(title) + "</dc:title><dc:creator>" + escaped(author) +
          "</dc:creator>");
}

QString partType(const QString& path, const QString& type) {
  return QString(
             R"(<Override PartName="/%1" ContentType="application/vnd.openxmlformats-officedocument.%2+xml"/>)")
      .arg(path, type);
}

QByteArray contentTypesPart(const QString& partTypes) {
  QString xml;
  for (const auto& [extension, type] :
       {std::pair("rels", "application/vnd.openxmlformats-package.relationships+xml"),
        {"xml", "application/xml"},
        {"png", "image/png"},
        {"svg", "image/svg+xml"},
        {"xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}})
    xml += QString(R"(<Default Extension="%1" ContentType="%2"/>)").arg(extension, type);
  return xmlPart(
      "Types", R"(xmlns="%1package/2006/content-types")",
      xml + partTypes +
          R"(<Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>)");
}

}  // namespace weft::report
