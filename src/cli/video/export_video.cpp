#include "cli/video/export_video.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <iostream>
#include <system_error>

#include "cli/progress_line.hpp"
#include "cli/video/clip_player.hpp"
#include "cli/video/ffmpeg_commands.hpp"
#include "platform/atomic_file.hpp"
#include "platform/child_process.hpp"
#include "platform/files.hpp"
#include "platform/stop_signals.hpp"

namespace gg::cli {
namespace {

struct VideoJob {
    AssetPaths assets;
    SourceLocation replay;
    std::string replay_bytes;  // read once, because a running game may still be adding to the file
    std::vector<ReplayClip> clips{};
    VideoEncoding encoding;
    std::string output;
};

// One playing of the clips into one run of ffmpeg.
struct VideoPass {
    enum class Stream { Sound, Pictures };

    std::string_view name;  // for the progress line
    std::vector<std::string> command;
    Stream stream;
    std::int64_t interval = 1;  // in ticks
};

VideoEncoding choose_encoding(const std::string& file, const VideoOptions& options) {
    const VideoFormat& format = video_format_of(file);
    const std::int32_t fps = options.fps.value_or(format.default_fps);
    if (kTicksPerSecond % fps != 0 || fps > format.max_fps) {
        throw InputError(
            {file}, fmt::format("--fps is {}; expected a divisor of {} that is at most {}", fps,
                                kTicksPerSecond, format.max_fps));
    }
    return {.format = format, .scale = options.scale.value_or(format.default_scale), .fps = fps};
}

// Throws if the replay is damaged, and warns if it is only cut short.
std::int64_t checked_replay_length(const VideoJob& job) {
    const persistence::Replay replay(job.replay_bytes, job.replay);
    if (const auto warning = persistence::require_undamaged(replay.records(), job.replay))
        std::cerr << *warning << '\n';
    return replay.ticks();
}

ChildProcess start_ffmpeg(const std::vector<std::string>& command) {
    try {
        return ChildProcess(command);
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::no_such_file_or_directory) throw;
        throw InputError({"gravegoods"},
                         "--video needs ffmpeg, which is not on the PATH; install it with "
                         "`sudo apt install ffmpeg`, or from https://ffmpeg.org");
    }
}

// Returns true if the replay did not play exactly as it was recorded.
bool run_video_pass(const VideoJob& job, const VideoPass& pass) {
    ChildProcess ffmpeg = start_ffmpeg(pass.command);
    ReplayPlayer replay(job.assets, job.replay_bytes, job.replay);
    ClipPlayer player(replay, job.clips);
    ProgressLine progress(total_ticks(job.clips));
    const std::string detail = fmt::format(" ticks ({})", pass.name);

    bool is_reading = true;
    for (std::int64_t tick = 0; is_reading && player.step(); ++tick) {
        if (tick % pass.interval == 0) {
            is_reading = ffmpeg.write(
                pass.stream == VideoPass::Stream::Sound ? player.sound() : player.draw_picture());
        }
        StopSignals::throw_if_caught();
        if ((tick + 1) % kTicksPerSecond == 0) progress.show(tick + 1, detail);
    }
    const bool has_succeeded = ffmpeg.finish() && is_reading;
    StopSignals::throw_if_caught();
    if (!has_succeeded) throw InputError({job.output}, "ffmpeg failed, so nothing was written");
    return replay.approximate();
}

VideoPass first_video_pass(const VideoJob& job, const std::filesystem::path& stored) {
    if (!job.encoding.format.is_gif)
        return {"sound", store_sound_command(stored), VideoPass::Stream::Sound};
    // A sample of the frames gives as good a palette as all of them.
    constexpr std::int64_t kPaletteSamples = 200;
    return {"palette", store_palette_command(job.encoding, stored), VideoPass::Stream::Pictures,
            std::max<std::int64_t>(total_ticks(job.clips) / kPaletteSamples, 1)};
}

// The first pass stores the sound, or a GIF's palette, in a file. The second can then encode each
// picture as it arrives, so memory use does not grow with the replay's length.
void write_video(const VideoJob& job) {
    const DraftFolder folder(job.output);
    const std::filesystem::path stored = folder.path() / "first-pass";
    const std::filesystem::path draft = folder.path() / "video";

    run_video_pass(job, first_video_pass(job, stored));
    const bool is_approximate =
        run_video_pass(job, {"picture", encode_video_command(job.encoding, stored, draft),
                             VideoPass::Stream::Pictures, kTicksPerSecond / job.encoding.fps});
    folder.commit(draft);
    if (is_approximate) {
        std::cerr << format_diagnostic(job.replay,
                                       "the game has changed since it was recorded, so the video "
                                       "is approximate")
                  << '\n';
    }
}

}  // namespace

void export_video(const std::string& replay_file, const std::string& video_file,
                  const VideoOptions& options, const AssetPaths& assets) {
    VideoJob job{.assets = assets,
                 .replay = {replay_file},
                 .replay_bytes = read_bytes(replay_file),
                 .encoding = choose_encoding(video_file, options),
                 .output = video_file};
    require_replaceable(job.output, job.encoding.format.kind);
    job.clips = choose_clips(options.from, options.to, checked_replay_length(job), job.replay);

    // A signal is deferred until ffmpeg has ended and the draft has been removed.
    StopSignals signals;
    try {
        write_video(job);
    } catch (const std::exception&) {
        signals.release();
        throw;
    }
    signals.release();
}

}  // namespace gg::cli
