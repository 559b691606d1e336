#include "persistence/serialize/decoder.hpp"

namespace gg::persistence {

Decoder::Decoder(const Rules* rules, OrphanedEntities orphans) : rules_(rules) {
    for (OrphanedEntity& orphan : orphans) pending_[orphan.place].push_back(std::move(orphan));
}

OrphanedEntities Decoder::finish(Scene& scene, const SourceLocation& where) {
    for (OrphanedEntity& orphan : take_pending({})) {
        Stack stack;
        const auto read_value = [&](const JsonNode& node) { return try_read(node, stack); };
        const auto carrier = static_cast<std::size_t>(orphan.carrier.value_or(0));
        if (try_restore(orphan, where, read_value) && carrier < scene.players.size())
            return_to_player(scene, *rules_, scene.players[carrier], stack);
    }
    tally_restored(scene, restored_);

    for (auto& [place, unclaimed] : pending_)
        orphans_.insert(orphans_.end(), unclaimed.begin(), unclaimed.end());
    return std::move(orphans_);
}

// A player is never orphaned, even if some of their items are.
void Decoder::read(const JsonNode& node, Player& player) {
    const bool was_missing = missing_definition_;
    if (const std::optional<JsonNode> index = node.find("index")) read(*index, player.index);
    carrier_ = player.index;
    read_fields(node, player);
    carrier_.reset();
    missing_definition_ = was_missing;
}

// Bag slots must keep their positions, so an orphaned stack is emptied and not removed.
void Decoder::read(const JsonNode& node, Stack& stack) {
    const bool was_missing = std::exchange(missing_definition_, false);
    read_fields(node, stack);
    if (!missing_definition_ && is_restoring_) restored_.push_back(stack);
    if (missing_definition_ && carrier_) {
        if (stack.count > 0) orphans_.push_back({.carrier = carrier_, .json = node.dump()});
        stack = {};
        missing_definition_ = false;
    }
    missing_definition_ = missing_definition_ || was_missing;
}

void Decoder::read(const JsonNode& node, std::optional<Stack>& stack) {
    const std::size_t orphans_before = orphans_.size();
    if (node.is_null() || !try_read(node, stack.emplace()) || orphans_.size() > orphans_before)
        stack.reset();
}

bool Decoder::try_restore(OrphanedEntity& orphan, const SourceLocation& where,
                          const std::function<bool(const JsonNode&)>& read_value) {
    const std::size_t orphans_before = orphans_.size();
    const std::size_t restored_before = restored_.size();
    const bool was_restoring = std::exchange(is_restoring_, true);
    const bool succeeded = read_value(JsonDocument(orphan.json, where).root());
    is_restoring_ = was_restoring;
    if (succeeded && orphans_.size() == orphans_before) return true;

    // The entity still needs a missing definition, so undo the partial read and keep it orphaned.
    orphans_.resize(orphans_before);
    restored_.resize(restored_before);
    orphans_.push_back(std::move(orphan));
    return false;
}

OrphanedEntities Decoder::take_pending(const std::string& place) {
    auto found = pending_.extract(place);
    return found ? std::move(found.mapped()) : OrphanedEntities{};
}

void Decoder::add_orphan(const JsonNode& list, const JsonNode& entity) {
    orphans_.push_back({.place = list.path(), .json = entity.dump()});
}

void Decoder::init_new_item_pools(const JsonNode& node, std::vector<Pool<Loot>>& pools) {
    for (const ItemId item : rules_->items.ids()) {
        const std::string& name = rules_->items.name(item);
        if (node.find(name)) continue;
        Pool<Loot>& pool = pools[item.index];
        pool.grow(rules_->items[item].pool);
        for (const Loot& loot : restore_orphans<Loot>(node.path() + '.' + name, node.where()))
            pool.add(loot);
    }
}

void Decoder::count_allocation(const JsonNode& node, std::size_t bytes) {
    constexpr std::size_t kMaxBytes = std::size_t{256} << 20;
    bytes_allocated_ += bytes;
    if (bytes_allocated_ > kMaxBytes)
        throw InputError(node.where(), "the game exceeds the limit of 256 MiB of memory");
}

void Decoder::validate_pool(const JsonNode& node, const std::vector<std::uint32_t>& generations,
                            const std::vector<std::uint32_t>& free_slots) {
    std::vector<std::uint32_t> expected;
    for (std::uint32_t slot = 0; slot < generations.size(); ++slot) {
        if (generations[slot] % 2 == 0) expected.push_back(slot);
    }
    std::vector<std::uint32_t> listed = free_slots;
    std::sort(listed.begin(), listed.end());
    if (listed != expected || node.require("slots").size() != generations.size())
        node.throw_expected("a pool whose slots, generations and free_slots are consistent");
}

}  // namespace gg::persistence
