#include "app/toasts.hpp"

#include <algorithm>
#include <utility>

namespace gg::app {

void Toasts::show(std::string text) {
    constexpr std::size_t kMaxWaiting = 3;
    const auto is_same = [&](const ui::Toast& waiting) { return waiting.text == text; };
    if (std::any_of(queue_.begin(), queue_.end(), is_same)) return;
    if (queue_.size() >= kMaxWaiting) queue_.pop_front();
    queue_.push_back({std::move(text)});
    has_changed_ = true;
}

void Toasts::show_status(std::string text) {
    std::erase_if(queue_, [](const ui::Toast& toast) { return toast.is_status; });
    queue_.push_front({.text = std::move(text), .is_status = true});
    has_changed_ = true;
}

bool Toasts::update(double seconds) {
    if (!queue_.empty()) {
        queue_.front().seconds_left -= static_cast<float>(seconds);
        if (queue_.front().seconds_left < 0.0f) {
            queue_.pop_front();
            has_changed_ = true;
        }
    }
    return std::exchange(has_changed_, false);
}

}  // namespace gg::app
