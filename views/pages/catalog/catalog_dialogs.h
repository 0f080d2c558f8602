#pragma once

#include <QWidget>

#include "views/document/document.h"

namespace weft {

/// Opens on the part with this id, if there is one.
void showPartsEditor(Document& document, QWidget* parent, const QString& partId);
/// Adds the parts of a NetBox device type or a catalog file, and says what was assumed. Returns the
/// id of the last part of the catalog. Throws InputError.
QString importPartsFile(Document& document, QWidget* parent, const QString& path);

/// Shows what the file would change and what it cannot match, before anything is taken.
void showPriceImport(Document& document, QWidget* parent, const QString& path);
void askForPriceList(Document& document, QWidget* parent);

/// Lists what the shipped catalog would change in the project, and takes it on request.
void offerNewCatalog(Document& document, QWidget* parent);

}  // namespace weft
