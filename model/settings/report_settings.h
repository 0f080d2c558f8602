#pragma once

#include "model/settings/setting.h"
