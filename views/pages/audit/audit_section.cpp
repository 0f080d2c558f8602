#include "views/pages/audit/audit_section.h"

#include "model/core/tr.h"
#include "views/widgets/basics.h"
#include "views/widgets/file_preview.h"

namespace weft {

AuditSection::AuditSection(Document& document) : document_(document) {
  body_->setContentsMargins(12, 10, 12, 8);
  body_->addLayout(toolbar_);
  body_->addWidget(status_);
  connect(&document, &Document::changed, this, &AuditSection::followDocument);
  connect(&document, &Document::wasReset, this, [this] {
    forgetFiles();
    shown_.reset();
    followDocument();
  });
}

void AuditSection::showEvent(QShowEvent* /*event*/) {
  followDocument();
}

QPushButton* AuditSection::addButton(const char* name, const QString& text,
                                     const std::function<void()>& action) {
  QPushButton* button = makeButton(text, [this, action] { document_.attempt(action); });
  button->setObjectName(name);
  toolbar_->addWidget(button);
  return button;
}

bool AuditSection::choose(ChosenFile& file, const QString& path,
                          const std::function<QString(const QString&, const FileReading&)>& read) {
  if (path.isEmpty()) return false;
  const auto choices = previewFile(this, Tr::tr("Audit"), [path, read](const FileReading& reading) {
    return read(path, reading);
  });
  if (choices) file = {path, *choices};
  return choices.has_value();
}

void AuditSection::followDocument() {
  if (!isVisible() || shown_ == document_.scenario()) return;
  shown_ = document_.scenario();
  status_->clear();
  document_.attempt([this] { refresh(); });
}

}  // namespace weft
