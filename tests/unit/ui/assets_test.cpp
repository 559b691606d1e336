// A missing sprite or sound has a fallback and a missing string shows its id, so that a mod with a
// mistake still plays. These tests check that the game itself needs no fallback.
#include <gmock/gmock.h>

#include <set>

#include "audio/cues/cues.hpp"
#include "audio/engine/sound_catalog.hpp"
#include "content/level/level_classes.hpp"
#include "core/overloaded.hpp"
#include "gfx/images.hpp"
#include "platform/files.hpp"
#include "script/json.hpp"
#include "sim/combat/targets.hpp"
#include "support/random_play.hpp"
#include "support/rendered_playtest.hpp"

namespace gg::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using Ids = std::set<std::string>;

bool has_sprite(const std::string& id) {
    return shipped_sprites().find(id) != nullptr;
}

bool has_string(const std::string& id) {
    return shipped_rules().strings.has(id);
}

bool has_sound(const std::string& id) {
    static const audio::SoundCatalog catalog = audio::read_catalog(asset_roots(shipped_assets()));
    return catalog.sounds.contains(id);
}

// An empty id asks for nothing.
template <class Exists>
Ids missing(Ids ids, const Exists& exists) {
    std::erase_if(ids, [&](const std::string& id) { return id.empty() || exists(id); });
    return ids;
}

constexpr std::array kFacings{Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}};

// The same enemy in each state, facing and degree of fullness that its kind can have.
std::vector<Enemy> in_every_pose(Enemy enemy, const EnemyKind& kind) {
    std::vector<Enemy> all;
    const std::int32_t max_stacks = kind.greed ? kind.greed->max_stacks : 0;
    for (const std::int32_t stacks : std::set{0, std::min(1, max_stacks), max_stacks}) {
        enemy.eaten_loot.resize(stacks);
        for (const Vec2 facing : kFacings) {
            enemy.facing = facing;
            enemy.clockwise = facing.x < 0;
            for (std::size_t state = 0; state < kEnemyStateNames.size(); ++state) {
                if (static_cast<EnemyState>(state) == EnemyState::Eating && !kind.greed) continue;
                all.emplace_back(enemy).state = static_cast<EnemyState>(state);
            }
            all.emplace_back(enemy).velocity = facing;
            all.emplace_back(enemy).buried = kind.burrows;
            all.emplace_back(enemy).plates = 1;
            for (std::int32_t attack = 0; attack < std::ssize(kind.attacks); ++attack) {
                all.emplace_back(enemy).state = EnemyState::Attacking;
                all.back().attack = attack;
            }
            all.emplace_back(enemy).stagger_ticks = 1;
        }
    }
    return all;
}

template <class Visit>
void for_each_enemy_sprite(const Visit& visit) {
    RenderedPlaytest game;
    game.run("place enemy 300 200");
    Enemy& enemy = *game.scene().enemies.begin();
    Enemy plain = enemy;
    for (const EnemyKindId kind : shipped_rules().enemies.ids()) {
        plain.kind = kind;
        for (const Enemy& posed : in_every_pose(plain, shipped_rules().enemies[kind])) {
            enemy = posed;
            render::DrawList draw_list;
            render::add_enemies(draw_list, game.render_state());
            visit(enemy, draw_list.y_sorted.at(0));
        }
    }
}

// The middle of each pixel that shows in any frame, measured from the anchor.
std::vector<Vec2> drawn_pixels(const render::Sprite& sprite, bool flipped) {
    const SDL_Rect& first = sprite.first;
    const gfx::Surface strip =
        gfx::copy_region(*shipped_sprites().sheets[sprite.sheet],
                         {first.x, first.y, first.w * sprite.frames, first.h});
    std::vector<Vec2> pixels;
    for (int y = 0; y < first.h; ++y) {
        const auto row = gfx::pixel_row(*strip, y);
        for (int x = 0; x < first.w * sprite.frames; ++x) {
            if (row[x] >> 24 == SDL_ALPHA_TRANSPARENT) continue;
            const float across = static_cast<float>(x % first.w - sprite.anchor.x) + 0.5f;
            const float down = static_cast<float>(y - sprite.anchor.y) + 0.5f;
            pixels.push_back({flipped ? -across : across, down});
        }
    }
    return pixels;
}

TEST(Sprites, EveryPixelOfEveryPoseOfAnEnemyIsInItsHurtBox) {
    const Vec2 to_ground{0.0f, shipped_rules().tuning.fighting.shot_height};
    Ids sticking_out;
    for_each_enemy_sprite([&](Enemy& enemy, const render::SpriteInstance& instance) {
        const std::string& id = instance.pose.sprite;
        // A box as long as the sexton's spade would stop shots far from the man himself.
        if (enemy.state == EnemyState::Entering || id.starts_with("sexton.warn") ||
            id.starts_with("sexton.attack"))
            return;
        // The key ghoul keeps its figure, however much it eats.
        const bool is_unchanged =
            id.starts_with("key_ghoul") && !enemy.eaten_loot.empty() && !shipped_sprites().find(id);
        const render::Sprite* const sprite =
            shipped_sprites().find(is_unchanged ? instance.pose.fallback : id);
        ASSERT_NE(sprite, nullptr) << instance.pose.sprite;
        const Box box = hurt_box(&enemy, shipped_rules());
        for (const Vec2 pixel : drawn_pixels(*sprite, instance.pose.flipped)) {
            if (!contains(box, instance.ground + instance.offset + pixel + to_ground))
                sticking_out.insert(instance.pose.sprite);
        }
    });
    EXPECT_THAT(sticking_out, IsEmpty());
}

void add_item_sprites(Ids& sprites, ItemId id) {
    const ItemKind& item = shipped_rules().items[id];
    Stack stack{id, 1};
    sprites.insert(render::stack_pose(stack, shipped_rules(), 0.0f).sprite);
    if (!item.weapon) return;

    sprites.insert(item.weapon->round_sprite);
    for (const GunFinish look : {GunFinish::Plain, GunFinish::Gilded, GunFinish::Rusted}) {
        stack.data.look = look;
        for (const std::string& sprite :
             {item.sprite, item.sprite + ".lying", item.weapon->held_sprite}) {
            sprites.insert(render::with_gun_finish({sprite}, stack).sprite);
        }
    }
}

TEST(Sprites, AllThatTheDataNamesExist) {
    const Rules& rules = shipped_rules();
    Ids sprites;
    for (const ItemId item : rules.items.ids()) add_item_sprites(sprites, item);
    for (const EnemyKindId kind : rules.enemies.ids())
        sprites.insert(rules.enemies[kind].look + ".parts");
    for (const ProjectileKindId kind : rules.projectiles.ids())
        sprites.insert({rules.projectiles[kind].sprite, rules.projectiles[kind].impact});
    for (const JobId job : rules.jobs.ids()) sprites.insert("job." + rules.jobs.name(job));
    for (const CurseId curse : rules.curses.ids())
        sprites.insert("curse." + rules.curses.name(curse));
    for (const std::string_view objective : kObjectiveNames)
        sprites.insert(fmt::format("objective.{}", objective));
    EXPECT_THAT(missing(sprites, has_sprite), IsEmpty());
}

// Only treasure of raised worth may make do with its plain sprite.
void add_sprites_of(Ids& sprites, const render::DrawList& draw_list) {
    for (const render::NineSlice& patch : draw_list.nine_slices) sprites.insert(patch.sprite);
    for (const auto* instances :
         {&draw_list.ground, &draw_list.y_sorted, &draw_list.overlay, &draw_list.threats}) {
        for (const render::SpriteInstance& instance : *instances) {
            const render::Pose& pose = instance.pose;
            const bool is_richer = pose.sprite.starts_with(pose.fallback + ".rich");
            if (pose.sprite.starts_with("shovel.smear")) {
                sprites.insert(pose.substitute);
            } else {
                sprites.insert(is_richer ? pose.fallback : pose.sprite);
            }
        }
    }
}

Ids in_every_facing(const Ids& sprites) {
    Ids all = sprites;
    for (const std::string& sprite : sprites) {
        const std::string stem = sprite.substr(0, sprite.rfind('.'));
        const Ids facings{stem + ".side", stem + ".up", stem + ".down"};
        const bool has_no_front = stem == "barrel.rolling";
        if (facings.contains(sprite) && !has_no_front) all.insert(facings.begin(), facings.end());
    }
    return all;
}

TEST(Sprites, ThoseOfABusyGameExistInEveryFacingAndSoDoItsStrings) {
    RandomPlay play(2, kMaxPlayers);
    const Scene& scene = play.game.scene;
    render::VfxState vfx = render::make_vfx_state(scene, *play.context);
    Ids sprites;
    Ids strings;
    while (scene.tick < 40 * kTicksPerSecond) {
        render::spawn_vfx(vfx, play.step(), scene, *play.context);
        render::update_vfx(vfx, scene, *play.context);
        add_sprites_of(sprites, render::build_draw_list({scene, *play.context, vfx}));
        for (const render::Popup& popup : vfx.popups) strings.emplace(popup.text_id);
    }
    EXPECT_GT(sprites.size(), 200U);
    EXPECT_GT(strings.size(), 4U);
    EXPECT_THAT(missing(in_every_facing(sprites), has_sprite), IsEmpty());
    EXPECT_THAT(missing(strings, has_string), IsEmpty());
}

TEST(StringTable, EveryItemEnemyKnobAndControlHasItsOwn) {
    Ids strings;
    for (const std::string& item : shipped_rules().items.names())
        strings.insert({"item." + item + ".name", "item." + item + ".description"});
    for (const std::string& enemy : shipped_rules().enemies.names())
        strings.insert("enemy." + enemy + ".name");
    for (const std::string_view knob : kKnobNames) strings.insert(fmt::format("sandbox.{}", knob));

    for (const std::string_view control : kControlNames)
        strings.insert(fmt::format("control.{}", control));
    EXPECT_THAT(missing(strings, has_string), IsEmpty());
}

// Quoted words joined by dots, such as "menu.play".
void add_quoted_ids(Ids& ids, std::string_view source) {
    constexpr std::string_view kIdLetters = "abcdefghijklmnopqrstuvwxyz0123456789_.";
    for (const std::string_view piece : split(source, '"')) {
        const bool is_id = piece.find_first_not_of(kIdLetters) == std::string_view::npos &&
                           piece.find('.') != std::string_view::npos;
        if (is_id && !piece.starts_with('.') && !piece.ends_with('.')) ids.emplace(piece);
    }
}

// Screens draw straight onto the canvas, so their ids are read from the source.
TEST(StringTable, EveryIdThatTheCodeSpellsOutIsAStringASpriteOrASound) {
    Ids ids;
    for (const char* const folder : {"src/render", "src/ui", "src/audio/cues"}) {
        for (const auto& file : disk().list_files_recursive(project_path(folder), ".cpp"))
            add_quoted_ids(ids, read_text(file));
    }
    const auto exists = [](const std::string& id) {
        return has_string(id) || has_sprite(id) || has_sound(id);
    };
    EXPECT_GT(ids.size(), 100U);
    EXPECT_THAT(missing(ids, exists), IsEmpty());
}

// As `choice` counts up, each field goes through all the values that could pick a sound.
template <class EventType>
Event sample_event(std::size_t choice) {
    const Rules& rules = shipped_rules();
    const auto pick = [choice](const auto& catalog) {
        return catalog.ids()[choice % catalog.ids().size()];
    };
    const Overloaded fill{
        [&](ItemId& item) { item = pick(rules.items); },
        [&](EnemyKindId& kind) { kind = pick(rules.enemies); },
        [&](ProjectileKindId& kind) { kind = pick(rules.projectiles); },
        [&](HazardKindId& kind) { kind = pick(rules.hazards); },
        [&](BurstStyle& style) {
            style = static_cast<BurstStyle>(choice % kBurstStyleNames.size());
        },
        [&](Cause& cause) { cause = static_cast<Cause>(choice % kCauseNames.size()); },
        [&](bool& flag) { flag = choice % 3 == 0; },
        [](auto& /*other*/) {}};
    EventType event{};
    event.for_each_field([&](std::string_view /*name*/, auto& field) { fill(field); });
    return event;
}

template <class... EventTypes>
Events one_of_each(std::size_t choice, const std::variant<EventTypes...>& /*any*/) {
    return {sample_event<EventTypes>(choice)...};
}

bool can_happen(const Event& event) {
    const Rules& rules = shipped_rules();
    const auto goes_round = [&](HazardKindId kind) {
        const HazardStyle style = rules.hazards[kind].style;
        return style == HazardStyle::Floor || style == HazardStyle::Blade;
    };
    return std::visit(
        Overloaded{[&](const ShotFired& shot) { return rules.items[shot.item].weapon.has_value(); },
                   [&](const EnemyFootstep& step) { return rules.enemies[step.kind].stride > 0; },
                   [&](const HazardWarned& hazard) { return goes_round(hazard.kind); },
                   [&](const HazardStruck& hazard) { return goes_round(hazard.kind); },
                   [](const auto& /*other*/) { return true; }},
        event);
}

std::string sound_played(const audio::Cue& cue) {
    std::string id;
    for (const audio::SoundName& sound : cue.sounds) {
        if (has_sound(sound.join_into(id))) return id;
    }
    return "";
}

TEST(Sounds, EveryEventThatCanBeNoticedHasOneThatExists) {
    Ids silent_types;
    for (const Event& event : one_of_each(0, Event{})) silent_types.emplace(script::type_of(event));

    Ids not_found;
    std::string id;
    for (std::size_t choice = 0; choice < 120; ++choice) {
        for (const Event& event : one_of_each(choice, Event{})) {
            if (!can_happen(event)) continue;
            for (const audio::Cue& cue : audio::cues_for(event, shipped_rules())) {
                silent_types.erase(std::string(script::type_of(event)));
                if (sound_played(cue).empty()) not_found.insert(cue.sounds.begin()->join_into(id));
            }
        }
    }
    EXPECT_THAT(not_found, IsEmpty());
    EXPECT_THAT(silent_types, ElementsAre("loot_vanished", "trigger_entered"));
}

TEST(Sounds, NoShippedItemOrEnemyNeedsAFallback) {
    const Rules& rules = shipped_rules();
    Ids sounds;
    for (const ItemId item : rules.items.ids()) sounds.insert(rules.items[item].sound);
    for (const EnemyKindId kind : rules.enemies.ids()) {
        for (const char* const action : {".warn", ".attack", ".hurt", ".die"})
            sounds.insert(rules.enemies[kind].voice + action);
    }
    EXPECT_THAT(missing(sounds, has_sound), IsEmpty());
}

TEST(Sounds, AMisnamedOneFallsBackToTheDefault) {
    Rules rules = shipped_rules();
    ShotFired shot;
    shot.item = item_named("pistol");
    rules.items[shot.item].weapon->sound = "nosuch";
    EXPECT_EQ(sound_played(*audio::cues_for(shot, rules).begin()), "pistol.fire");
}

std::string step_sound(const Event& step) {
    return sound_played(*audio::cues_for(step, shipped_rules()).begin());
}

TEST(Sounds, AFootstepFollowsSurfaceAndGaitWithAFallback) {
    for (const std::string surface : {"grass", "dirt", "stone", "gravel", "wood", "water"}) {
        EXPECT_EQ(step_sound(Footstep{0, surface, Gait::Walk, {}}), "step." + surface + ".walk");
        EXPECT_EQ(step_sound(Footstep{0, surface, Gait::Run, {}}), "step." + surface + ".run");
    }
    EXPECT_EQ(step_sound(Footstep{0, "jelly", Gait::Walk, {}}), "step.default.walk");
    EXPECT_EQ(step_sound(Footstep{0, "jelly", Gait::Run, {}}), "step.default.run");
}

TEST(Sounds, AnEnemysFootstepFallsBackWithinItsOwnSet) {
    const auto sound_of = [](const char* kind, const char* surface, Gait gait) {
        return step_sound(
            EnemyFootstep{1, shipped_rules().enemies.find(kind).value(), surface, gait, {}});
    };
    EXPECT_EQ(sound_of("zombie", "stone", Gait::Walk), "zombie.step.stone.walk");
    EXPECT_EQ(sound_of("zombie", "stone", Gait::Run), "zombie.step.stone.walk");
    EXPECT_EQ(sound_of("zombie", "jelly", Gait::Run), "zombie.step.default.walk");
    EXPECT_EQ(sound_of("ghoul", "jelly", Gait::Run), "ghoul.step.default.run");
}

int lowest_drawn_row(const render::Sprite& sprite, const SDL_Rect& frame) {
    const auto shows = [](Uint32 argb) { return argb >> 24 != SDL_ALPHA_TRANSPARENT; };
    const gfx::Surface pixels = gfx::copy_region(*shipped_sprites().sheets[sprite.sheet], frame);
    for (int y = frame.h - 1; y > 0; --y) {
        const auto row = gfx::pixel_row(*pixels, y);
        if (std::ranges::any_of(row, shows)) return y;
    }
    return 0;
}

TEST(Footsteps, AFootIsOnTheGroundAtEach) {
    for (const auto& [id, sprite] : shipped_sprites().sprites) {
        if (!id.starts_with("hero0") || id.find("run.") == std::string::npos) continue;
        for (const float share : {0.0f, 0.5f}) {
            EXPECT_EQ(lowest_drawn_row(sprite, render::frame_of(sprite, render::AtProgress{share})),
                      sprite.first.h - 1)
                << id << " at " << share;
        }
    }
}

}  // namespace
}  // namespace gg::testing
