#include "analysis/partition/splitter.hpp"

#include <algorithm>
#include <utility>

namespace mastermind {
namespace {

/// Secrets are labeled in runs that stay in the cache.
constexpr std::size_t run_secrets = 1024;

}  // namespace

std::uint32_t count_labels(const Rules& rules) {
  if (rules.feedback != Feedback::Positional) {
    return kernel::winning_number(kernel::board_of(rules)) + 1;
  }
  std::uint32_t count = 1;
  for (int peg = 0; peg < rules.pegs; ++peg) count *= 3;
  return count;
}

Splitter::Splitter(const Rules& rules, const kernel::Kernels& kernels)
    : kernels_(kernels),
      board_(kernel::board_of(rules)),
      positional_(rules.feedback == Feedback::Positional),
      sizes_(count_labels(rules)),
      classes_(sizes_.size() + 1) {}

kernel::Planes Splitter::transpose(std::span<const Code> secrets) {
  planes_.assign(kernels_, board_, secrets);
  return planes_.planes();
}

std::span<const ReplyClass> Splitter::classes(Code guess, std::span<const Code> secrets) {
  for (std::size_t first = 0; first < secrets.size(); first += run_secrets) {
    count(label_run(guess, secrets, first));
  }
  return collect();
}

std::span<const ReplyClass> Splitter::classes(Code guess, kernel::Planes secrets) {
  count(label(guess, secrets));
  return collect();
}

std::span<const ReplyClass> Splitter::sort(Code guess, std::span<const Code> secrets,
                                           Code* sorted) {
  const std::span<const ReplyClass> parts = classes(guess, secrets);
  std::uint32_t next = 0;
  for (const ReplyClass part : parts) sizes_[part.label] = std::exchange(next, next + part.size);
  for (std::size_t first = 0; first < secrets.size(); first += run_secrets) {
    // The labels of a single run are still at hand.
    const std::span<const std::uint16_t> labels = secrets.size() > run_secrets
                                                      ? label_run(guess, secrets, first)
                                                      : std::span(labels_).first(secrets.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
      sorted[sizes_[labels[i]]++] = secrets[first + i];
    }
  }
  for (const ReplyClass part : parts) sizes_[part.label] = 0;
  return parts;
}

std::span<const ReplyClass> Splitter::sort_shared(std::span<const std::uint16_t> labels,
                                                  const Code* secrets, Code* sorted) {
  // Unlike count(), this branches: its lists are long, and few of their labels are new.
  std::size_t found = 0;
  for (const std::uint16_t label : labels) {
    if (sizes_[label]++ == 0) classes_[found++].label = label;
  }
  const std::span<const ReplyClass> parts(classes_.data(), found);
  // If any secret is alone, the others do not reach the last place, so it goes there.
  const auto last = static_cast<std::uint32_t>(labels.size() - 1);
  std::uint32_t next = 0;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const std::uint32_t size = classes_[i].size = sizes_[parts[i].label];
    sizes_[parts[i].label] = size == 1 ? last : std::exchange(next, next + size);
  }
  for (std::size_t i = 0; i < labels.size(); ++i) sorted[sizes_[labels[i]]++] = secrets[i];
  std::size_t shared = 0;
  for (const ReplyClass part : parts) {
    sizes_[part.label] = 0;
    classes_[shared] = part;
    shared += part.size > 1 ? 1 : 0;
  }
  return parts.first(shared);
}

void Splitter::label(Code guess, std::span<const Code> secrets, std::uint16_t* labels) {
  for (std::size_t first = 0; first < secrets.size(); first += run_secrets) {
    std::ranges::copy(label_run(guess, secrets, first), labels + first);
  }
}

std::span<const std::uint16_t> Splitter::label(Code guess, kernel::Planes secrets) {
  std::uint16_t* const labels = kernel::room_for(labels_, kernel::padded(secrets.count));
  if (positional_) {
    kernels_.mark_numbers(board_, guess, secrets, labels);
  } else {
    std::uint8_t* const numbers = kernel::room_for(numbers_, kernel::padded(secrets.count));
    kernels_.replies(board_, guess, secrets, numbers);
    std::copy_n(numbers, secrets.count, labels);
  }
  return {labels, secrets.count};
}

std::span<const std::uint16_t> Splitter::label_run(Code guess, std::span<const Code> secrets,
                                                   std::size_t first) {
  const std::size_t size = std::min(run_secrets, secrets.size() - first);
  return label(guess, transpose(secrets.subspan(first, size)));
}

void Splitter::count(std::span<const std::uint16_t> labels) {
  std::size_t found = found_;
  for (const std::uint16_t label : labels) {
    classes_[found].label = label;
    found += sizes_[label]++ == 0 ? 1 : 0;
  }
  found_ = found;
}

std::span<const ReplyClass> Splitter::collect() {
  const std::span<ReplyClass> parts(classes_.data(), std::exchange(found_, 0));
  for (ReplyClass& part : parts) part.size = std::exchange(sizes_[part.label], 0);
  return parts;
}

}  // namespace mastermind
