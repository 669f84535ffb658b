#pragma once

#include <cstdint>
#include <memory>

namespace mastermind {

/// Keeps what searches prove, under any rules, so that later jobs need not prove it again. Point
/// Resources::cache to it. It makes answers quicker and no different. One job may use it at a time.
class Cache {
 public:
  /// It grows to about this size, and then forgets the sets that are quickest to search again.
  explicit Cache(std::uint64_t bytes);
  ~Cache();

  struct Contents;
  Contents& contents() { return *contents_; }

 private:
  std::unique_ptr<Contents> contents_;
};

}  // namespace mastermind
