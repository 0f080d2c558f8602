#include "views/inspector/requirement_forms.h"

#include <QMenu>

#include "model/core/integers.h"
#include "model/core/settings/applicability.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

void addWithHeadings(FieldForm& form, const std::vector<const SettingSpec*>& specs,
                     const Document& document, const SettingsSource& source) {
  std::optional<SettingTopic> topic;
  for (const SettingSpec* spec : specs) {
    if (std::exchange(topic, spec->topic) != spec->topic) form.addHeading(topicTitle(spec->topic));
    Field row = settingField(*spec, source);
    if (isConfidential(*spec)) {
      row.status = [&document, usual = row.status] {
        return document.view().revealsBuying() ? usual() : FieldStatus{.isShown = false};
      };
    }
    form.add(std::move(row));
  }
}

/// Empty for a setting that is offered.
QString whyNotOffered(const SettingSpec& spec, const Document& document,
                      const SettingsSource& source) {
  if (isConfidential(spec) && !document.view().revealsBuying())
    return Tr::tr("It is hidden with the buying prices.");
  const InForce now = source.inForceOf(spec);
  return now.isRelevant ? QString() : now.note;
}

/// For the labels that would take the room of the parts' names; empty for the others.
QString shortLabelOf(const SettingSpec& spec) {
  if (&spec == &setting::oversubscription) return Tr::tr("Oversub.");
  if (&spec == &setting::balancing) return Tr::tr("Balancing");
  return &spec == &setting::roomDistance ? Tr::tr("Distance") : QString();
}

}  // namespace

ItemForm requirementsForm(const SettingsSource& source) {
  auto* form = new FieldForm;
  for (const SettingSpec* spec : firstRequirements()) {
    Field row = settingField(*spec, source);
    row.needsRoom = true;
    if (const QString label = shortLabelOf(*spec); !label.isEmpty())
      row.help = std::exchange(row.label, label) + '\n' + row.help;
    form->add(std::move(row));
  }
  return {form, [] { return Tr::tr("Requirements"); }};
}

ItemForm subjectForm(const Document& document, const SettingsSource& source,
                     const Subject& subject) {
  std::vector<const SettingSpec*> specs;
  for (const SettingTopic topic : subject.topics) {
    std::ranges::copy_if(allSettings(), std::back_inserter(specs),
                         [topic](const SettingSpec* spec) { return spec->topic == topic; });
  }
  auto* form = new FieldForm;
  addWithHeadings(*form, specs, document, source);
  return {form, [title = subject.title] { return Tr::tr("Requirements") + " › " + title; }};
}

ItemForm foundSettingsForm(const Document& document, const SettingsSource& source,
                           const QString& words) {
  constexpr int mostListed = 24;
  std::vector<const SettingSpec*> found = searchSettings(words);
  const int further = countOf(found) - mostListed;
  if (further > 0) found.resize(mostListed);
  auto* form = new FieldForm;
  addWithHeadings(*form, found, document, source);
  if (found.empty()) form->addWide(makeParagraph(Tr::tr("Nothing matches.")));
  if (further > 0)
    form->addWide(
        makeParagraph(Tr::tr("%1 more match. Type on to narrow them.").arg(further), "small"));
  QLabel* others = makeParagraph({}, "small");
  others->setObjectName("notOffered");
  form->addWide(others);
  return {form, [] { return Tr::tr("Requirements"); },
          [&document, source, found, others] {
            QMap<QString, QStringList> labelsByReason;
            for (const SettingSpec* spec : found)
              labelsByReason[whyNotOffered(*spec, document, source)] << requirementLabel(*spec);
            labelsByReason.remove({});
            QStringList lines;
            for (const auto& [reason, labels] : labelsByReason.asKeyValueRange())
              lines << labels.join(", ") + '\n' + reason;
            others->setText(lines.join("\n\n"));
          }};
}

QWidget* makeSubjectLinks(const std::function<void(const Subject&)>& open) {
  constexpr int inSight = 4;
  auto* bar = new QWidget;
  auto* links = new QHBoxLayout(bar);
  links->setContentsMargins(0, 0, 0, 0);
  links->setSpacing(0);
  const auto addLink = [&](const QString& name, const QString& title,
                           std::function<void()> action) {
    QPushButton* link = makeButton(title + " ›", std::move(action), "subject");
    link->setObjectName("subject-" + name);
    link->setCursor(Qt::PointingHandCursor);
    links->addWidget(link);
    return link;
  };
  auto* more = new QMenu(bar);
  for (int index = 0; const Subject& subject : settingSubjects()) {
    const auto action = [open, subject] { open(subject); };
    if (index++ < inSight) {
      addLink(subject.name, subject.title, action);
    } else {
      more->addAction(subject.title, bar, action)->setObjectName("subject-" + subject.name);
    }
  }
  addLink("more", Tr::tr("More"), {})->setMenu(more);
  links->addStretch();
  return bar;
}

}  // namespace weft
