#pragma once

#include <QDialog>

namespace weft {

/// Both start in the folder used last, and return nothing if the user cancels. `filter` is as for
/// QFileDialog; the extension of `suggestedName` is added where the user types none.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
QString askSavePath(QWidget* parent, const QString& title, const QString& filter,
                    QString suggestedName);

/// Returns the index of the answer. The first is the default; the last is taken on Escape.
int askQuestion(QWidget* parent, const QString& question, const QString& detail,
                const QStringList& answers);
void showError(QWidget* parent, const QString& what, const QString& cause);

/// Asks for one line, again and again while `accept` throws InputError.
void askText(QWidget* parent, const QString& title, const QString& label, const QString& text,
             const std::function<void(const QString&)>& accept);

}  // namespace weft
