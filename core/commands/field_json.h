#pragma once

#include "core/commands/session.h"
#include "core/io/field_json.h"
