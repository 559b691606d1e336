#include "sim/jobs/stealth.hpp"

#include "sim/enemies/noise.hpp"

namespace gg {

void begin_stealth(Scene& scene) {
    for (Enemy& enemy : scene.enemies) {
        if (!enemy.is_unaware()) enemy.enter(EnemyState::Asleep);
    }
}

void update_stealth(Scene& scene, const Rules& rules, Events& events) {
    const auto* const objective = active_objective<StealthObjective>(scene, rules);
    if (!objective || !scene.job) return;
    ActiveJob& job = *scene.job;
    const auto awake =
        std::find_if(scene.enemies.begin(), scene.enemies.end(), std::not_fn(&Enemy::is_unaware));
    if (awake == scene.enemies.end()) {
        job.alarm_ticks = 0;
        return;
    }
    if (job.alarm_ticks++ == 0) events.emplace_back(AlarmThreatened{(*awake).position});
    if (job.alarm_ticks < objective->alarm_ticks) return;

    job.status = JobStatus::Failed;
    events.emplace_back(JobEnded{job.offer.job, false});
    for (Enemy& enemy : scene.enemies) {
        if (!rules.enemies[enemy.kind].disguised) wake_enemy(enemy, rules.tuning, events);
    }
}

}  // namespace gg
