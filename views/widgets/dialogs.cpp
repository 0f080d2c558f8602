#include "views/widgets/dialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

QString chosenPath(QFileDialog& dialog) {
  if (dialog.exec() != QDialog::Accepted) return {};
  QString path = dialog.selectedFiles().value(0);
  QSettings().setValue("folder", QFileInfo(path).absolutePath());
  return path;
}

QString lastFolder() {
  return QSettings().value("folder", QDir::currentPath()).toString();
}

}  // namespace

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
  QFileDialog dialog(parent, title, lastFolder(), filter);
  dialog.setFileMode(QFileDialog::ExistingFile);
  return chosenPath(dialog);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& filter,
                    QString suggestedName) {
  QFileDialog dialog(parent, title, lastFolder(), filter);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
  dialog.selectFile(suggestedName.replace(QRegularExpression(R"([\\/:*?"<>|\n])"), "-"));
  return chosenPath(dialog);
}

int askQuestion(QWidget* parent, const QString& question, const QString& detail,
                const QStringList& answers) {
  QDialog dialog(parent);
  dialog.setObjectName("question");
  dialog.setWindowTitle(QCoreApplication::applicationName());
  dialog.setMinimumWidth(440);
  auto* column = new QVBoxLayout(&dialog);
  column->setContentsMargins(20, 18, 20, 16);
  column->setSpacing(10);
  column->addWidget(makeParagraph(question, "title"));
  QLabel* explanation = makeParagraph(detail);
  explanation->setTextInteractionFlags(Qt::TextSelectableByMouse);
  column->addWidget(explanation);
  auto* buttons = new QHBoxLayout;
  column->addLayout(buttons);
  buttons->addStretch();
  int chosen = static_cast<int>(answers.size()) - 1;
  for (int i = 0; i < answers.size(); ++i) {
    QPushButton* button = makeButton(
        answers[i],
        [&, i] {
          chosen = i;
          dialog.accept();
        },
        i == 0 ? "primary" : "");
    button->setObjectName("answer" + QString::number(i));
    button->setAutoDefault(true);
    buttons->insertWidget(1, button);
    if (i == 0) button->setFocus();
  }
  dialog.exec();
  return chosen;
}

void showError(QWidget* parent, const QString& what, const QString& cause) {
  askQuestion(parent, what, cause, {Tr::tr("Close")});
}

void askText(QWidget* parent, const QString& title, const QString& label, const QString& text,
             const std::function<void(const QString&)>& accept) {
  QDialog dialog(parent);
  dialog.setWindowTitle(title);
  dialog.setMinimumWidth(380);
  auto* column = new QVBoxLayout(&dialog);
  auto* editor = new QLineEdit(text);
  editor->setAccessibleName(label);
  editor->selectAll();
  QLabel* error = makeParagraph({}, "bad");
  QPushButton* confirm = makeButton(
      Tr::tr("OK"),
      [&] {
        try {
          accept(editor->text().trimmed());
          dialog.accept();
        } catch (const InputError& refusal) {
          error->setText(refusal.message());
        }
      },
      "primary");
  auto* buttons = new QHBoxLayout;
  buttons->addStretch();
  buttons->addWidget(makeButton(Tr::tr("Cancel"), [&] { dialog.reject(); }));
  buttons->addWidget(confirm);
  column->addWidget(makeParagraph(label));
  column->addWidget(editor);
  column->addWidget(error);
  column->addLayout(buttons);
  confirm->setDefault(true);
  editor->setFocus();
  dialog.exec();
}

}  // namespace weft
