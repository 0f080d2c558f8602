#include "model/sizing/soundness.h"

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/expandable.h"
#include "model/sizing/sizing.h"

namespace weft {

void requireSoundPart(const Part& part) {
  const Part* shipped = Catalog::shipped().find(part.id);
  if (shipped == nullptr || !part.id.startsWith("generic-")) return;
  if (part.kind != shipped->kind || part.banks.size() < shipped->banks.size()) {
    throw InputError(
        Tr::tr("Sizing needs the part %1 to be a %2 with %3 banks of ports. Change a copy instead.")
            .arg(part.id, nameOf(shipped->kind), QString::number(shipped->banks.size())));
  }
}

void requireSoundProject(const Project& project, const QString& path) {
  if (project.variants.empty() || countOf(project.variants) > mostVariants) {
    throw InputError(
        Tr::tr("%1 has %2 variants; a project has 1 to %3.")
            .arg(path, QString::number(project.variants.size()), QString::number(mostVariants)));
  }
  for (const Variant& variant : project.variants) {
    try {
      for (const Part* part : project.catalog.all()) requireSoundPart(*part);
      requireExpandable(variant.design, project.catalog);
      if (const Group* servers = variant.design.group(sized::servers);
          servers != nullptr && servers->role != Role::Server)
        throw InputError(Tr::tr("%1 must be servers.").arg(servers->id.text));
    } catch (const InputError& error) {
      throw InputError(Tr::tr("%1, variant %2: %3").arg(path, variant.name, error.message()));
    }
  }
}

}  // namespace weft
