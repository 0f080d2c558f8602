#pragma once

class QWidget;

namespace weft {

class Document;

/// The acceptance score, as a card of the scoreboard. A click opens the Tests page.
QWidget* makeAcceptanceTile(Document& document);

}  // namespace weft
