#include "snake3d/audio/score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>

#include "snake3d/assets/assets.hpp"
#include "snake3d/base/cue.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::audio {
namespace {

constexpr std::size_t max_bytes = 8192;
constexpr std::size_t max_bars = 256;
constexpr double strum_seconds = 0.012;

using Words = std::vector<std::string>;

/// A triad's root, third and fifth, in semitones above C.
using Chord = std::array<int, 3>;

/// What one voice plays in a section, a word a step. It repeats until the section ends.
using Pattern = Words;

struct Voice {
    std::string name;
    Note sound;  ///< Its timbre, gain and pan, and the lowest pitch that it takes from a chord.
};

struct Section {
    std::vector<Chord> chords;  ///< One for each bar.
    std::array<Pattern, base::max_voices> patterns;
};

/// A score as it is written.
struct Sheet {
    int tempo = 100;
    int beats_per_bar = 4;
    int steps_per_beat = 2;
    std::vector<Voice> voices;
    std::map<std::string, Section> sections;  ///< The one with no name holds default patterns.
    Words form;

    std::size_t steps_per_bar() const { return beats_per_bar * steps_per_beat; }
    double step_seconds() const { return 60.0 / tempo / steps_per_beat; }
};

void require(bool condition, std::string_view wanted, std::string_view found) {
    if (condition) return;
    throw std::runtime_error(fmt::format("expected {}, not '{}'", wanted, base::printable(found)));
}

int number(std::string_view word, int least, int most) {
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    require(error == std::errc{} && end == word.data() + word.size() &&
                value == std::clamp(value, least, most),
            fmt::format("a number from {} to {}", least, most), word);
    return value;
}

/// There are no sharps or flats, so that every tune agrees with the effects.
int pitch_named(std::string_view word) {
    constexpr std::string_view keyboard = "C D EF G A B";
    require(word.size() == 2 && keyboard.find(word[0]) != std::string_view::npos,
            "a note such as C4", word);
    return 12 * (number(word.substr(1), 1, 7) + 1) + static_cast<int>(keyboard.find(word[0]));
}

Chord chord_named(std::string_view word) {
    constexpr std::array<std::string_view, 6> names{"C", "Dm", "Em", "F", "G", "Am"};
    constexpr std::array scale{0, 2, 4, 5, 7, 9, 11};
    const auto degree = std::ranges::find(names, word) - names.begin();
    require(degree < std::ssize(names), "C, Dm, Em, F, G or Am", word);
    return {scale[degree], scale[(degree + 2) % 7], scale[(degree + 4) % 7]};
}

/// The pitches of one step: a note by name, or notes of the chord from `lowest` up.
std::vector<int> pitches_of(std::string_view word, const Chord& chord, int lowest) {
    Chord tones = chord;
    for (int& tone : tones) tone = lowest + (tone + 120 - lowest) % 12;
    if (word == "." || word == "-") return {};
    if (word == "r") return {tones[0]};
    if (word == "f") return {tones[2]};
    if (word.size() > 4 || word.find_first_not_of("123456") != std::string_view::npos) {
        return {pitch_named(word)};
    }
    std::ranges::sort(tones);
    std::vector<int> pitches;
    for (const char digit : word)
        pitches.push_back(tones[(digit - '1') % 3] + (digit - '1') / 3 * 12);
    return pitches;
}

Voice read_voice(const Words& words) {
    const auto timbre = timbre_named(words[1]);
    require(timbre.has_value(), "a timbre", words[1]);
    return {words[0],
            {.timbre = timbre.value_or(Timbre{}),
             .pitch = static_cast<double>(pitch_named(words[2])),
             .gain = number(words[3], 0, 100) / 100.0,
             .pan = number(words[4], -100, 100)}};
}

Pattern read_pattern(Words words, std::size_t steps_per_bar) {
    Pattern pattern;
    std::size_t steps = 0;
    words.emplace_back("|");
    for (const std::string& word : words) {
        if (word == "|") {
            require(steps == steps_per_bar, fmt::format("{} steps in a bar", steps_per_bar),
                    std::to_string(steps));
            steps = 0;
        } else {
            pitches_of(word, {}, 0);  // Refuses a bad word while its line is known.
            pattern.push_back(word);
            ++steps;
        }
    }
    return pattern;
}

/// `section` is the name of the section being read.
void read_line(const std::string& line, Sheet& sheet, std::string& section) {
    std::istringstream stream(line.substr(0, line.find('#')));
    std::string key;
    if (!(stream >> key)) return;
    Words words;
    for (std::string word; stream >> word;) words.push_back(word);

    if (key == "tempo" && words.size() == 1) {
        sheet.tempo = number(words[0], 30, 240);
    } else if (key == "meter" && words.size() == 2 && sheet.voices.empty()) {
        sheet.beats_per_bar = number(words[0], 2, 8);
        sheet.steps_per_beat = number(words[1], 1, 4);
    } else if (key == "voice" && words.size() == 5 && sheet.voices.size() < base::max_voices) {
        sheet.voices.push_back(read_voice(words));
    } else if (key == "form") {
        sheet.form = words;
    } else if (key == "section" && words.size() == 1) {
        section = words[0];
        sheet.sections[section] = sheet.sections[""];
    } else if (key == "chords" && !section.empty()) {
        for (const auto& word : words) sheet.sections[section].chords.push_back(chord_named(word));
    } else {
        const auto voice = std::ranges::find(sheet.voices, key, &Voice::name);
        require(voice != sheet.voices.end(), "a keyword with its values, or a voice", line);
        sheet.sections[section].patterns[voice - sheet.voices.begin()] =
            read_pattern(words, sheet.steps_per_bar());
    }
}

Sheet read_sheet(std::string_view text) {
    Sheet sheet;
    std::string section;
    std::istringstream lines{std::string(text)};
    std::string line;
    for (int line_number = 1; std::getline(lines, line); ++line_number) {
        try {
            read_line(line, sheet, section);
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("line {}: {}", line_number, error.what()));
        }
    }
    return sheet;
}

/// Beats are played harder than the steps between them, and a bar's first beat hardest.
double accent(const Sheet& sheet, std::size_t step) {
    if (step % sheet.steps_per_bar() == 0) return 1;
    return step % sheet.steps_per_beat == 0 ? 0.88 : 0.76;
}

/// Adds what one voice plays in a section that starts at the score's present end.
void add_notes(const Sheet& sheet, const Section& section, int voice, Score& score) {
    const Pattern& pattern = section.patterns[voice];
    if (pattern.empty()) return;
    const Note& sound = sheet.voices[voice].sound;
    const std::size_t steps = section.chords.size() * sheet.steps_per_bar();
    const auto word_at = [&](std::size_t step) { return pattern[step % pattern.size()]; };

    for (std::size_t step = 0; step < steps; ++step) {
        const Chord& chord = section.chords[step / sheet.steps_per_bar()];
        const std::vector<int> pitches = pitches_of(word_at(step), chord, sound.pitch);
        if (pitches.empty()) continue;
        std::size_t end = step + 1;
        while (end < steps && word_at(end) == "-") ++end;

        Note note = sound;
        note.start = score.seconds + step * sheet.step_seconds();
        note.seconds = (end - step) * sheet.step_seconds();
        note.gain *= accent(sheet, step);
        for (const int pitch : pitches) {
            note.pitch = pitch;
            score.notes.push_back({voice, note});
            note.start += strum_seconds;
        }
    }
}

}  // namespace

Score read_score(std::string_view text) {
    require(text.size() <= max_bytes, fmt::format("at most {} bytes", max_bytes),
            std::to_string(text.size()));
    Sheet sheet = read_sheet(text);
    Score score;
    std::size_t bars = 0;
    for (const std::string& name : sheet.form) {
        const Section& section = sheet.sections[name];
        require(!section.chords.empty(), "the form to name a section with chords", name);
        bars += section.chords.size();
        require(bars <= max_bars, fmt::format("at most {} bars", max_bars), std::to_string(bars));
        for (int voice = 0; voice < base::max_voices; ++voice)
            add_notes(sheet, section, voice, score);
        score.seconds = bars * sheet.steps_per_bar() * sheet.step_seconds();
    }
    std::ranges::stable_sort(score.notes, {}, [](const ScoreNote& n) { return n.note.start; });
    return score;
}

Score score_named(std::string_view name) {
    const std::string path = fmt::format("resources/music/{}.txt", name);
    const auto all = assets::all();
    const auto found = std::ranges::find(all, path, &assets::Asset::name);
    return found == all.end() ? Score{} : read_score(found->bytes);
}

}  // namespace snake3d::audio
