#pragma once

#include <vector>

#include "editor/kit/templates.hpp"

namespace gg::kit {

// Returns the templates for switches, plates, doors, characters and the links between maps. Those
// in the graveyard's looks are at the top of templates/, and the others in a folder for each area.
std::vector<TemplateDef> wiring_templates();

}  // namespace gg::kit
