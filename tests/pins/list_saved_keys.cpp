// Prints the path and the type of every value that a profile, a save or a replay can contain. It
// walks types rather than a game, so a key is listed even if no game of today would write it.
#include <fmt/format.h>

#include <map>
#include <ranges>
#include <set>

#include "persistence/profile/profile.hpp"
#include "persistence/serialize/reflection.hpp"
#include "persistence/snapshot.hpp"
#include "persistence/source_records.hpp"

namespace gg {
namespace {

class KeyList {
public:
    template <class T>
    void add(const std::string& path, const T& value) {
        if constexpr (std::is_enum_v<T>) {
            for (const std::string_view name : names_of(value))
                lines_.insert(fmt::format("{} = {}", path, name));
        } else if constexpr (std::is_same_v<T, bool>) {
            lines_.insert(path + " bool");
        } else if constexpr (std::is_arithmetic_v<T>) {
            lines_.insert(path + (std::is_integral_v<T> ? " int" : " float"));
        } else if constexpr (std::ranges::range<T>) {
            add(path + ".*", typename T::value_type{});
        } else if constexpr (HasFields<T>) {
            value.for_each_field([&](std::string_view key, const auto& field) {
                this->add(fmt::format("{}.{}", path, key), field);
            });
        } else {
            static_assert(std::is_empty_v<T>);
            lines_.insert(path + " empty");
        }
    }
    void add(const std::string& path, const std::string& /*text*/) {
        lines_.insert(path + " text");
    }
    void add(const std::string& path, const SourceLocation& /*where*/) {
        lines_.insert(path + " null");
    }

    template <class Kind>
    void add(const std::string& path, const Id<Kind>& /*id*/) {
        lines_.insert(path + " id");
    }
    template <class T>
    void add(const std::string& path, const std::optional<T>& /*value*/) {
        add(path, T{});
    }
    template <class T>
    void add(const std::string& path, const std::map<std::string, T>& /*values*/) {
        add(path + ".*", T{});
    }
    template <class... Choices>
    void add(const std::string& path, const std::variant<Choices...>& /*value*/) {
        (add_choice<Choices>(path), ...);
    }

    const std::set<std::string>& lines() const { return lines_; }

private:
    template <class Choice>
    void add_choice(const std::string& path) {
        if constexpr (Tagged<Choice>) {
            add(fmt::format("{}.{}", path, Choice::kType), Choice{});
        } else {
            add(path, Choice{});
        }
    }

    std::set<std::string> lines_;
};

}  // namespace
}  // namespace gg

int main() {
    gg::KeyList keys;
    keys.add("profile", gg::persistence::Profile{});
    keys.add("snapshot", gg::persistence::Snapshot{});
    keys.add("manifest", gg::persistence::SourceManifest{});
    for (const std::string& line : keys.lines()) fmt::print("{}\n", line);
}
