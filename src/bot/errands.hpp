#pragma once

#include "bot/mind.hpp"
#include "bot/outlook.hpp"

// What she sets out to do next.
namespace gg::bot {

// Every so often, takes up the most pressing errand. One that takes too long is given up.
void review_errand(Mind& mind, const Outlook& seen);

// If she has been trying to walk and getting nowhere, she goes somewhere else for a moment.
void notice_if_stuck(Mind& mind, const Outlook& seen, bool is_walking);

// She pays no heed to what is there for so long.
void shun(Mind& mind, Vec2 place, std::int32_t until);
bool is_shunned(const Mind& mind, const Outlook& seen, Vec2 place);

// Whether she has met the quota, and has a habit of farming from then on.
bool is_farming(const Outlook& seen);

}  // namespace gg::bot
