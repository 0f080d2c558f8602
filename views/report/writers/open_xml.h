#pragma once

#include <QByteArray>
#include <QString>

/// What Word and PowerPoint files have in common.
namespace weft::report {

/// In `attributes`, %1 stands for the start of the standard's namespaces. `content` is XML.
QByteArray xmlPart(const QString& root, const QString& attributes, const QString& content);
/// `type` is the last word of the relation's type, as in "image".
QString officeRelation(const QString& id, const QString& type, const QString& target);
QByteArray relationsPart(const QString& relations);
/// Of the whole package: to its main part, and to its properties in docProps/core.xml.
QByteArray packageRelationsPart(const QString& mainPart);
QByteArray corePropertiesPart(const QString& title, const QString& author);
/// `type` is the middle of the content type, as in "wordprocessingml.styles".
QString partType(const QString& path, const QString& type);
/// Adds the types of pictures, workbooks, relations and properties to `partTypes`.
QByteArray contentTypesPart(const QString& partTypes);

}  // namespace weft::report
