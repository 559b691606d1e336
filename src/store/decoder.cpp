#include "store/decoder.hpp"

namespace gg::store {

Decoder::Decoder(const Rules* rules, Shelf orphans) : rules_(rules) {
    for (Shelved& orphan : orphans) waiting_[orphan.place].push_back(std::move(orphan));
}

Shelf Decoder::finish(Scene& scene, const Where& where) {
    for (Shelved& orphan : take_waiting({})) {
        Stack stack;
        const auto read_value = [&](const JsonNode& node) { return try_reading(node, stack); };
        const auto carrier = static_cast<std::size_t>(orphan.carrier.value_or(0));
        if (try_returning(orphan, where, read_value) && carrier < scene.players.size())
            hand_back(scene, *rules_, scene.players[carrier], stack);
    }
    tally_returned(scene, returned_);

    for (auto& [place, unclaimed] : waiting_)
        shelved_.insert(shelved_.end(), unclaimed.begin(), unclaimed.end());
    return std::move(shelved_);
}

// A player is never orphaned, even if some of their items are.
void Decoder::read(const JsonNode& node, Player& player) {
    const bool was_missing = lacks_kind_;
    if (const std::optional<JsonNode> index = node.find("index")) read(*index, player.index);
    carrier_ = player.index;
    read_fields(node, player);
    carrier_.reset();
    lacks_kind_ = was_missing;
}

// Bag slots must keep their positions, so an orphaned stack is emptied and not removed.
void Decoder::read(const JsonNode& node, Stack& stack) {
    const bool was_missing = std::exchange(lacks_kind_, false);
    read_fields(node, stack);
    if (!lacks_kind_ && is_returning_) returned_.push_back(stack);
    if (lacks_kind_ && carrier_) {
        if (stack.count > 0) shelved_.push_back({.carrier = carrier_, .json = node.dump()});
        stack = {};
        lacks_kind_ = false;
    }
    lacks_kind_ = lacks_kind_ || was_missing;
}

void Decoder::read(const JsonNode& node, std::optional<Stack>& stack) {
    const std::size_t orphans_before = shelved_.size();
    if (node.is_null() || !try_reading(node, stack.emplace()) || shelved_.size() > orphans_before)
        stack.reset();
}

bool Decoder::try_returning(Shelved& orphan, const Where& where,
                            const std::function<bool(const JsonNode&)>& read_value) {
    const std::size_t orphans_before = shelved_.size();
    const std::size_t restored_before = returned_.size();
    const bool was_restoring = std::exchange(is_returning_, true);
    const bool succeeded = read_value(JsonDocument(orphan.json, where).root());
    is_returning_ = was_restoring;
    if (succeeded && shelved_.size() == orphans_before) return true;

    // The entity still needs a missing definition, so undo the partial read and keep it orphaned.
    shelved_.resize(orphans_before);
    returned_.resize(restored_before);
    shelved_.push_back(std::move(orphan));
    return false;
}

Shelf Decoder::take_waiting(const std::string& place) {
    auto found = waiting_.extract(place);
    return found ? std::move(found.mapped()) : Shelf{};
}

void Decoder::shelve(const JsonNode& list, const JsonNode& entity) {
    shelved_.push_back({.place = list.path(), .json = entity.dump()});
}

void Decoder::stock_new_pools(const JsonNode& node, std::vector<Pool<Loot>>& pools) {
    for (const ItemId item : rules_->items.ids()) {
        const std::string& name = rules_->items.name(item);
        if (node.find(name)) continue;
        Pool<Loot>& pool = pools[item.index];
        pool.grow(rules_->items[item].pool);
        for (const Loot& loot : unshelve<Loot>(node.path() + '.' + name, node.where()))
            pool.add(loot);
    }
}

void Decoder::spend(const JsonNode& node, std::size_t bytes) {
    constexpr std::size_t kMostBytes = std::size_t{256} << 20;
    bytes_spent_ += bytes;
    if (bytes_spent_ > kMostBytes)
        throw InputError(node.where(), "the game exceeds the limit of 256 MiB of memory");
}

void Decoder::require_sound_pool(const JsonNode& node,
                                 const std::vector<std::uint32_t>& generations,
                                 const std::vector<std::uint32_t>& free_slots) {
    std::vector<std::uint32_t> expected;
    for (std::uint32_t slot = 0; slot < generations.size(); ++slot) {
        if (generations[slot] % 2 == 0) expected.push_back(slot);
    }
    std::vector<std::uint32_t> listed = free_slots;
    std::sort(listed.begin(), listed.end());
    if (listed != expected || node.require("slots").size() != generations.size())
        node.refuse("a pool whose slots, generations and free_slots are consistent");
}

}  // namespace gg::store
