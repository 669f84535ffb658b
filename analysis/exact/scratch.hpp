#pragma once

#include <memory>
#include <vector>

namespace mastermind::exact {

/// Borrows a T, with its buffers still allocated, from this thread's spares. A TBB thread that
/// waits runs other tasks, so plain thread-local scratch would be overwritten; a borrowed object
/// belongs to its borrower until it is returned.
template <typename T>
class Scratch {
 public:
  /// What was used for a great many secrets is freed rather than kept.
  explicit Scratch(std::size_t secrets) : keep_(secrets <= 4096) {
    if (!keep_ || spares().empty()) {
      item_ = std::make_unique<T>();
    } else {
      item_ = std::move(spares().back());
      spares().pop_back();
    }
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    if (keep_ && spares().size() < spares().capacity()) spares().push_back(std::move(item_));
  }

  T& operator*() const { return *item_; }
  T* operator->() const { return item_.get(); }

 private:
  struct Spares : std::vector<std::unique_ptr<T>> {
    Spares() { this->reserve(32); }
  };

  static Spares& spares() {
    thread_local Spares list;
    return list;
  }

  std::unique_ptr<T> item_;
  bool keep_;
};

}  // namespace mastermind::exact
