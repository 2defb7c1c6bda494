#pragma once
#include <map>
#include <vector>

enum class Format { U8, S16, S24, F32 };

const int kChannels = 2;

inline const std::map<Format, int> kSampleBytes = {
    {Format::U8, 1}, {Format::S16, 2}, {Format::S24, 3}, {Format::F32, 4}};

inline const std::vector<int> kSampleRates{8000, 22050, 44100, 48000, 96000};

long bytes_per_second(Format format, int rate);
