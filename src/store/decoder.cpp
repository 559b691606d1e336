#include "store/decoder.hpp"

namespace gg::store {

Decoder::Decoder(const Rules* rules, Shelf waiting) : rules_(rules) {
    for (Shelved& shelved : waiting) waiting_[shelved.place].push_back(std::move(shelved));
}

Shelf Decoder::finish(Scene& scene, const Where& where) {
    for (Shelved& shelved : take_waiting({})) {
        Stack stack;
        const auto read_it = [&](const JsonNode& node) { return try_reading(node, stack); };
        const auto carrier = static_cast<std::size_t>(shelved.carrier.value_or(0));
        if (try_returning(shelved, where, read_it) && carrier < scene.players.size())
            hand_back(scene, *rules_, scene.players[carrier], stack);
    }
    tally_returned(scene, returned_);

    for (auto& [place, unclaimed] : waiting_)
        shelved_.insert(shelved_.end(), unclaimed.begin(), unclaimed.end());
    return std::move(shelved_);
}

// She is never shelved herself.
void Decoder::read(const JsonNode& node, Player& player) {
    const bool lacked_before = lacks_kind_;
    if (const std::optional<JsonNode> index = node.find("index")) read(*index, player.index);
    carrier_ = player.index;
    read_fields(node, player);
    carrier_.reset();
    lacks_kind_ = lacked_before;
}

// A slot of a bag must stay where it is, so it is emptied and not removed.
void Decoder::read(const JsonNode& node, Stack& stack) {
    const bool lacked_before = std::exchange(lacks_kind_, false);
    read_fields(node, stack);
    if (!lacks_kind_ && is_returning_) returned_.push_back(stack);
    if (lacks_kind_ && carrier_) {
        if (stack.count > 0) shelved_.push_back({.carrier = carrier_, .json = node.dump()});
        stack = {};
        lacks_kind_ = false;
    }
    lacks_kind_ = lacks_kind_ || lacked_before;
}

void Decoder::read(const JsonNode& node, std::optional<Stack>& stack) {
    const std::size_t shelved_before = shelved_.size();
    if (node.is_null() || !try_reading(node, stack.emplace()) || shelved_.size() > shelved_before)
        stack.reset();
}

bool Decoder::try_returning(Shelved& shelved, const Where& where,
                            const std::function<bool(const JsonNode&)>& read_it) {
    const std::size_t shelved_before = shelved_.size();
    const std::size_t returned_before = returned_.size();
    const bool was_returning = std::exchange(is_returning_, true);
    const bool is_whole = read_it(JsonDocument(shelved.json, where).root());
    is_returning_ = was_returning;
    if (is_whole && shelved_.size() == shelved_before) return true;

    // It waits on, in one piece.
    shelved_.resize(shelved_before);
    returned_.resize(returned_before);
    shelved_.push_back(std::move(shelved));
    return false;
}

Shelf Decoder::take_waiting(const std::string& place) {
    auto found = waiting_.extract(place);
    return found ? std::move(found.mapped()) : Shelf{};
}

void Decoder::shelve(const JsonNode& list, const JsonNode& thing) {
    shelved_.push_back({.place = list.path(), .json = thing.dump()});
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
    std::vector<std::uint32_t> unused;
    for (std::uint32_t slot = 0; slot < generations.size(); ++slot) {
        if (generations[slot] % 2 == 0) unused.push_back(slot);
    }
    std::vector<std::uint32_t> listed = free_slots;
    std::sort(listed.begin(), listed.end());
    if (listed != unused || node.require("slots").size() != generations.size())
        node.refuse("a pool whose lists agree");
}

}  // namespace gg::store
