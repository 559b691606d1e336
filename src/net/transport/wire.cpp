#include "net/transport/wire.hpp"

#include <bit>
#include <cmath>

namespace gg::net {
namespace {

constexpr unsigned kVarintBits = 7;
constexpr std::uint8_t kVarintContinues = 1U << kVarintBits;

}  // namespace

void ByteWriter::write_varint(std::uint64_t value) {
    for (; value >= kVarintContinues; value >>= kVarintBits)
        write(static_cast<std::uint8_t>(value | kVarintContinues));
    write(static_cast<std::uint8_t>(value));
}

void ByteWriter::write(float value) {
    write_varint(std::bit_cast<std::uint32_t>(value));
}

void ByteWriter::write(const std::string& value) {
    write_varint(value.size());
    bytes_ += value;
}

std::uint64_t ByteReader::read_varint(std::uint64_t max) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += kVarintBits) {
        std::uint8_t byte = 0;
        read(byte);
        value |= std::uint64_t{byte & (kVarintContinues - 1U)} << shift;
        if (value > max) break;
        if (byte < kVarintContinues) return value;
    }
    throw ProtocolError("a number is out of range");
}

void ByteReader::read(float& value) {
    std::uint32_t bits = 0;
    read(bits);
    value = std::bit_cast<float>(bits);
    if (!std::isfinite(value)) throw ProtocolError("a number is not finite");
}

std::string_view ByteReader::take(std::uint64_t count) {
    if (count > rest_.size()) throw ProtocolError("a message is cut short");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

}  // namespace gg::net
