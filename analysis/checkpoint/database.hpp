#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;

namespace mastermind::checkpoint {

/// A connection to SQLite, whose failures become Errors that name the cause and the mend.
class Database {
 public:
  using Value = std::variant<std::int64_t, std::string>;
  using OnRow = std::function<void(const std::vector<std::string>&)>;

  Database(const std::string& path, bool create);

  /// Runs one statement. Rows come back as text.
  void run(const std::string& sql, std::initializer_list<Value> values = {},
           const OnRow& on_row = {});

  /// The first column of the last row, or nothing.
  std::string ask(const std::string& sql);

  /// Runs `work` so that all of it takes effect, or none.
  void transact(const std::function<void()>& work);

  [[noreturn]] void fail_as_damaged() const;

 private:
  void check(int status) const;

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

/// Keeps other writers off a checkpoint while readers go on. It locks FILE.lock, because a lock on
/// the file itself would collide with SQLite's. The system frees it when its holder dies.
class WriterLock {
 public:
  explicit WriterLock(const std::string& path);
  WriterLock(const WriterLock&) = delete;
  WriterLock& operator=(const WriterLock&) = delete;
  ~WriterLock();

 private:
  std::string name_;
  int descriptor_ = -1;
};

}  // namespace mastermind::checkpoint
