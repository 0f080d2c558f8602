#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include "simengine/analysis/failures/ranking.h"

namespace weft::cli {

QJsonObject effectJson(const FailureEffect& effect);
QJsonArray rankingJson(const FailureRanking& ranking);

}  // namespace weft::cli
