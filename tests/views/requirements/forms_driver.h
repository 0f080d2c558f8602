#pragma once

#include <QTreeView>

#include "tests/views/driver/desk.h"

namespace weft::test {

/// Clicks a field that opens a table, and works that dialog with `work`, which must close it.
void inTableOf(Desk& desk, const QString& field,
               const std::function<void(QWidget& dialog, QTreeView& table)>& work);
/// Searches the field's table and takes the first match.
void pickFromTable(Desk& desk, const QString& field, const QString& search);

/// The text that a field shows, be it the user's own or not.
QString shownIn(Desk& desk, const QString& field, QObject* within = nullptr);
bool isInSight(Desk& desk, const QString& field);
QStringList columnOf(const QTreeView& table, int column);

}  // namespace weft::test
