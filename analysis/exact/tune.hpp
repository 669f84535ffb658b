#pragma once
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#define TUNE(name, value)                                                                 \
  ([] {                                                                                   \
    static const double v = std::getenv(#name) ? std::atof(std::getenv(#name)) : (value); \
    return v;                                                                             \
  }())
#ifdef STATS
struct Stats {
  std::map<std::string, long[20]> m;
  ~Stats() {
    for (auto& [k, v] : m) {
      std::fprintf(stderr, "%-12s", k.c_str());
      for (int i = 1; i < 14; i++) std::fprintf(stderr, " %9ld", v[i]);
      std::fprintf(stderr, "\n");
    }
  }
};
inline Stats stats;
#define COUNT(name, n, x)                   \
  do {                                      \
    static long* c = stats.m[name];         \
    c[63 - __builtin_clzl((n) | 1)] += (x); \
  } while (0)
#else
#define COUNT(name, n, x)
#endif
