#pragma once

#include <zlib.h>

#include <cstdint>
#include <string>

// PNG files of kinds that SDL_image cannot write.
namespace gg::testing {

inline std::string big_endian_bytes(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
            static_cast<char>(number >> 8), static_cast<char>(number)};
}

inline std::string png_chunk(const std::string& type, const std::string& contents) {
    const std::string summed = type + contents;
    return big_endian_bytes(contents.size()) + summed +
           big_endian_bytes(
               crc32_z(0, reinterpret_cast<const Bytef*>(summed.data()), summed.size()));
}

struct PngSpec {
    std::size_t width = 1;
    std::size_t height = 1;
    char bits = 1;
    char color_type = 0;        // 0 is grey and 2 is RGB
    std::string row{};          // every row is this one; with none it is black
    std::string transparent{};  // the contents of a tRNS chunk
    std::size_t padding = 0;    // bytes that do not pack, in a chunk that readers skip
};

inline std::string png_file(const PngSpec& spec) {
    const std::string row = spec.row.empty() ? std::string((spec.width + 7) / 8, '\0') : spec.row;
    std::string rows;
    for (std::size_t y = 0; y < spec.height; ++y) rows += '\0' + row;
    uLongf size = compressBound(rows.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
              reinterpret_cast<const Bytef*>(rows.data()), rows.size(), Z_BEST_SPEED);
    packed.resize(size);

    std::string noise(spec.padding, '\0');
    std::uint64_t state = 1;
    for (char& byte : noise) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        byte = static_cast<char>(state >> 56);
    }
    return "\x89PNG\r\n\x1A\n" +
           png_chunk("IHDR", big_endian_bytes(spec.width) + big_endian_bytes(spec.height) +
                                 std::string{spec.bits, spec.color_type, 0, 0, 0}) +
           (spec.transparent.empty() ? "" : png_chunk("tRNS", spec.transparent)) +
           png_chunk("IDAT", packed) + (noise.empty() ? "" : png_chunk("paDd", noise)) +
           png_chunk("IEND", "");
}

}  // namespace gg::testing
