#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "content/ids.hpp"
#include "core/geometry.hpp"

// The visual state of jobs, tombs and relic families.
namespace gg::render {

// The things that the HUD announces under the banner.
struct JobNews {};
struct JobResultNews {};
struct TombNews {
    bool tells_prize = false;  // it stands in for the news that the job is done
};
struct CurseNews {
    CurseId curse{};
};
struct HunterNews {
    EnemyKindId kind{};
};
struct FamilyNews {
    Id<RelicFamily> family{};
};
using News = std::variant<JobNews, JobResultNews, TombNews, CurseNews, HunterNews, FamilyNews>;

struct Announcement {
    News news{};
    int life_ticks = 0;
    int age_ticks = 0;
};

inline constexpr int kTombRiseTicks = 48;

struct JobVfx {
    std::vector<Announcement> announcements{};  // the first is shown, and the others wait
    bool has_announced_job = false;
    Vec2 coffin_heading{1.0f, 0.0f};  // the rules treat the coffin as a disc
    int coffin_rattle_ticks = 0;
    std::optional<float> light{};  // eases toward LevelModifiers::light
};

}  // namespace gg::render
