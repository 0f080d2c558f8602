#include "simengine/transport/storage_path.h"

#include "model/core/settings/congestion_settings.h"
#include "model/core/settings/fabric_settings.h"

namespace weft {

StoragePath storagePathOf(const Settings& settings) {
  const bool sharesSwitches = settings.get(setting::storageFabric) == StorageFabric::Shared;
  const StoragePath path =
      settings.find(setting::storagePath)
          .value_or(sharesSwitches ? StoragePath::Priority : StoragePath::Separate);
  const bool isOneClass =
      settings.get(setting::storageClass) == settings.get(setting::trainingPriority);
  return path == StoragePath::Priority && isOneClass ? StoragePath::Shared : path;
}

}  // namespace weft
