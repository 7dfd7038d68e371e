#include "source/pack.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <stdexcept>

#include "source/walk.h"

namespace etcdlint {

std::string packTarGz(const MemoryFiles& members, int64_t modified) {
  std::string bytes;
  const std::unique_ptr<archive, int (*)(archive*)> stream(archive_write_new(), archive_write_free);
  const auto append = [](archive* /*stream*/, void* into, const void* block, size_t size) {
    static_cast<std::string*>(into)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_add_filter_gzip(stream.get());
  archive_write_set_format_gnutar(stream.get());
  archive_write_set_bytes_in_last_block(stream.get(), 1);
  archive_write_open(stream.get(), &bytes, nullptr, append, nullptr);
  for (const auto& [path, content] : members) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_size(entry.get(), std::ssize(content));
    archive_entry_set_perm(entry.get(), 0644);
    archive_entry_set_mtime(entry.get(), modified, 0);
    if (archive_write_header(stream.get(), entry.get()) < ARCHIVE_WARN ||
        archive_write_data(stream.get(), content.data(), content.size()) != std::ssize(content))
      throw std::runtime_error("libarchive could not pack " + path);
  }
  if (archive_write_close(stream.get()) != ARCHIVE_OK)
    throw std::runtime_error("libarchive could not finish an archive");
  return bytes;
}

}  // namespace etcdlint
