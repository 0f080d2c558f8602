#pragma once

#include <set>

#include <QLineF>

#include "simengine/study/evaluation.h"
#include "views/drawing/drawing.h"

/// The picture of a design, as one value. The canvas, the report, the slides and the exports all
/// show it. Lengths are pixels from the top left corner, and the members are listed back to front.
namespace weft {

struct Diagram {
  /// A plane, a hall or a pod. Its title is among `texts`.
  struct Zone {
    QString id;
    QRectF rect;
    Colour fill = 0;
    Colour border = 0;
    QString title;
  };
  /// The links between two nodes, or between a node and all that is in a zone.
  struct Connector {
    QString from;  ///< the id of a node or a zone
    QString to;
    QList<QPointF> points;  ///< from the outline of one to that of the other; two if straight
    Colour colour = 0;
    double width = 1;
    bool isDashed = false;
    ItemId bundle;
    int links = 0;       ///< zero for a bundle of which none could be laid
    int worstLink = -1;  ///< an index into the fabric
  };
  enum class Shape {
    Box,   ///< the label is in its middle
    Rack,  ///< trays in a frame, with the label underneath: see drawingOf(Node)
  };
  /// One device or rack, or a range of them.
  struct Node {
    QString id;
    QRectF rect;
    QString label;  ///< of one line or two; no other node has it; empty if none fits
    TextStyle style;
    Colour fill = 0;
    Shape shape = Shape::Box;
    ItemId group;
    IndexRange places;  ///< of its group's devices, counted from the left
    int racks = 0;      ///< that it stands for, if it has their shape
  };
  struct Annotation {
    ItemId id;
    NoteKind kind = NoteKind::Text;
    QString text;
    QRectF rect;  ///< of the zone, or else around the text; empty for an arrow with no text
    /// An arrow from its tail to its head, or a text's leader to what it is about. May be null.
    QLineF line;
    TextStyle style;
    Colour fill = 0;  ///< a zone is not filled, and its text is in its top left corner
    Colour border = 0;
  };

  QSizeF size;
  std::vector<Zone> zones;  ///< outer ones first
  std::vector<Connector> connectors;
  std::vector<Node> nodes;
  std::vector<Drawing::Label> texts;  ///< captions of tiers and bundles, and titles of zones
  Drawing legend;                     ///< boxes and labels, in their places; may be empty
  std::vector<Annotation> annotations;
};

struct DiagramOptions {
  /// Text keeps its size, so a smaller picture merges more devices. At least 600 × 360.
  QSizeF size{1140, 640};
  std::set<Network> hidden;
  bool showsHarm = true;     ///< colours the links and adds the legend, if there is a simulation
  double magnification = 1;  ///< above 1, only the left end of the design is in sight
};

/// The evaluation must have its inventory. Needs a QGuiApplication, for its fonts.
Diagram diagramOf(const Scenario& scenario, const Evaluation& evaluation,
                  const DiagramOptions& options = {});

Drawing drawingOf(const Diagram& diagram, const Palette& palette = ink);
/// One node with its label, in its place.
Drawing drawingOf(const Diagram::Node& node, const Palette& palette = ink);

}  // namespace weft
