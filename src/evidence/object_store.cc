#include "evidence/object_store.h"

#include <algorithm>

#include "base/strings.h"
#include "evidence/collected.h"
#include "read/document/objects.h"

namespace etcdlint {
namespace {

uint64_t resourceVersionOf(const Value& object) {
  const Value version = object["metadata"]["resourceVersion"];
  return parseUint(version.str()).value_or(version.asUint());
}

}  // namespace

// YAML that is cut off between two lines still parses. The API server writes `nodeInfo` at the end of every
// Node. One that was written by hand lacks it too, but also lacks the metadata that the server adds.
bool isCutNode(const Value& document) {
  const Value metadata = document["metadata"];
  if (document["kind"].str() != "Node" || document["status"]["nodeInfo"].isPresent()) return false;
  return document["status"].isNull() ? metadata["creationTimestamp"].isPresent() || nameOf(document).empty()
                                     : metadata["resourceVersion"].isPresent();
}

Span endOfFile(const Value& document) {
  const TextPtr& text = document.span().text;
  return spanOf(text, text->bytes().size() - 1);
}

bool belongsTo(const Value& object, const Collection& collection) {
  const std::string& ns = namespaceOf(object);
  const Value apiVersion = object["apiVersion"];
  return object["kind"].str() == collection.kind && nameOf(object).starts_with(collection.namePrefix) &&
         (apiVersion.isNull() || groupOf(apiVersion.str()) == collection.group) &&
         (collection.ns.empty() || (ns.empty() ? kEtcdNamespace : ns) == collection.ns);
}

ObjectStore::ObjectStore(const ObjectFiles& found, const Assumptions& assumed, Problems& problems)
    : found_(found), assumed_(assumed), problems_(problems), looseObjects_(found.looseObjects) {
  files_.reserve(found.files.size());
  for (const ObjectFiles::File& file : found.files) files_.push_back({file.place, file.content, file.moment});
}

// Static pod manifests have the same name on every node, so their identity includes their file.
std::pair<std::string, std::string> ObjectStore::identityOf(const Value& object) const {
  std::string name = nameOf(object);
  if (object["kind"].str() == "Pod" && !object["spec"]["nodeName"].isString()) {
    name += " " + assumed_.appliedPod(object).node.str() + " " + object.span().text->name() + " " +
            std::to_string(object.span().begin);
  }
  return {namespaceOf(object), name};
}

void ObjectStore::parse(ObjectFile& file, const Collection& collection) {
  if (std::exchange(file.isParsed, true)) return;
  const auto documents = file.file.readWhole(problems_);
  if (!documents) return;
  if (documents->empty() && file.place.mayLackKind) return;
  if (documents->empty()) {
    problems_.push_back(
        {file.file.name(), 1, 1, "is empty, but it should contain the dump's " + file.place.resource});
    return;
  }
  file.isWhole = true;
  for (const Value& document : *documents) {
    const Values objects =
        file.place.mayLackKind ? objectsIn(document, collection.group, collection.kind) : objectsIn(document);
    file.objects.insert(file.objects.end(), objects.begin(), objects.end());
    file.span = document.span();
    file.listedPrefixes = document["metadata"][kListedPrefixes].items();
    if (!file.place.mayLackKind && isCutNode(document)) {
      problems_.push_back(problemAt(endOfFile(document), "is cut off: the Node's status is incomplete"));
      file.objects.clear();
      file.isWhole = false;
      return;
    }
    if (!objects.empty() || isObjectList(document)) continue;
    file.isWhole = false;
    // Bundles write `[]` both for an empty list and for one that they could not fetch.
    if (file.place.isGuess || (file.place.mayLackKind && document.is(Kind::List))) continue;
    problems_.push_back(
        document.find("items") != nullptr
            ? cutListProblem(document)
            : problemAt(document.span(),
                        "is not a Kubernetes object or list: it has no 'kind' and 'metadata'"));
  }
}

std::vector<const ObjectStore::ObjectFile*> ObjectStore::filesOf(const Collection& collection) {
  std::vector<const ObjectFile*> found;
  for (ObjectFile& file : files_) {
    const Place& place = file.place;
    if (!collection.isFiledAs(place.group, place.ns, place.resource)) continue;
    if (!place.objectName.empty() && !place.objectName.starts_with(collection.namePrefix)) continue;
    parse(file, collection);
    found.push_back(&file);
  }
  return found;
}

// An object that only an older dump has was deleted since, if a newer dump lists all objects of its kind.
std::vector<const ObjectStore::ObjectFile*> ObjectStore::currentFilesOf(const Collection& collection) {
  std::vector<const ObjectFile*> files = filesOf(collection);
  std::map<std::string, std::optional<Time>> newestListing;  // By namespace.
  for (const ObjectFile* file : files) {
    const bool listsAll = file->place.objectName.empty() || found_.wholeRoots.contains(file->place.root);
    std::optional<Time>& newest = newestListing[file->place.ns];
    if (file->isWhole && listsAll && file->listedPrefixes.empty()) newest = std::max(newest, file->moment);
  }
  std::erase_if(files, [&](const ObjectFile* file) {
    return file->moment && file->moment < newestListing[file->place.ns];
  });
  return files;
}

Values ObjectStore::copies(const Collection& collection) { return copiesIn(filesOf(collection), collection); }

Values ObjectStore::copiesIn(const std::vector<const ObjectFile*>& files,
                             const Collection& collection) const {
  Values found;
  const auto take = [&](const Values& objects) {
    std::ranges::copy_if(objects, std::back_inserter(found),
                         [&](const Value& object) { return belongsTo(object, collection); });
  };
  take(looseObjects_);
  for (const ObjectFile* file : files) take(file->objects);
  return found;
}

std::optional<Span> ObjectStore::completeListing(const Collection& collection) {
  // For each namespace, the start of the listing that proves that its objects are complete.
  std::map<std::string, std::optional<Span>> listings;
  const std::vector<const ObjectFile*> files = currentFilesOf(collection);
  const bool allAreWhole = std::ranges::all_of(files, &ObjectFile::isWhole);
  for (const ObjectFile* file : files) {
    const Place& place = file->place;
    std::optional<Span>& listing = listings[place.ns];
    const bool isWholeFolder = place.ns.empty() && allAreWhole && found_.wholeRoots.contains(place.root);
    const bool isUnfiltered =
        file->listedPrefixes.empty() || std::ranges::any_of(file->listedPrefixes, [&](const Value& prefix) {
          return collection.namePrefix.starts_with(prefix.str());
        });
    // A list of all namespaces is complete for each of them.
    if (file->isWhole && place.ns.empty() && place.objectName.empty() && isUnfiltered) return file->span;
    if (!listing && file->isWhole && isUnfiltered &&
        (place.objectName.empty() || (isWholeFolder && !found_.hasLostFiles)))
      listing = file->span;
  }
  for (const Value& list : found_.looseLists) {
    if (list["kind"].str() != collection.kind + "List" || !list["metadata"]["continue"].str().empty())
      continue;
    for (const Value& item : objectsIn(list)) {
      if (belongsTo(item, collection)) listings[namespaceOf(item)] = list.span();
    }
  }
  const bool lostNamespaces = found_.hasLostFiles && collection.ns.empty() && !listings.contains("");
  const bool allAreListed =
      std::ranges::all_of(listings, [](const auto& entry) { return entry.second.has_value(); });
  return listings.empty() || !allAreListed || lostNamespaces ? std::nullopt : listings.begin()->second;
}

const Value& ObjectStore::list(const Collection& collection) {
  const auto [known, isNew] = lists_.try_emplace(join(
      {collection.group, collection.kind, collection.ns, collection.namePrefix, collection.missing}, "/"));
  if (!isNew) return known->second;
  std::map<std::pair<std::string, std::string>, Value> newest;
  for (const Value& object : copiesIn(currentFilesOf(collection), collection)) {
    const auto [kept, isFirst] = newest.try_emplace(identityOf(object), object);
    if (!isFirst && resourceVersionOf(object) > resourceVersionOf(kept->second)) kept->second = object;
  }
  Values objects;
  for (const auto& [identity, object] : newest) objects.push_back(object);
  const auto listing = completeListing(collection);
  known->second = listing ? Value::list(std::move(objects)).at(*listing)
                          : Value::list(std::move(objects), {collection.missing});
  return known->second;
}

Value ObjectStore::find(const Collection& collection, std::string_view name) {
  const Value& objects = list(collection);
  const auto found = std::ranges::find(objects.items(), name, nameOf);
  if (found != objects.items().end()) return *found;
  return objects.isPartial() ? Value::unknown(objects.missing()) : Value().at(objects.span());
}

void ObjectStore::remove(const Value& object) {
  const std::string ns = namespaceOf(object);
  const Collection collection{groupOf(object["apiVersion"].str()), object["kind"].str(), ns, "", ""};
  const auto isCopy = [this, &collection, identity = identityOf(object).second](const Value& other) {
    return belongsTo(other, collection) && identityOf(other).second == identity;
  };
  for (ObjectFile& file : files_) {
    const Place& place = file.place;
    const bool mayHoldIt = place.objectName.empty() || place.objectName == nameOf(object);
    if (mayHoldIt && collection.isFiledAs(place.group, place.ns, place.resource)) parse(file, collection);
    std::erase_if(file.objects, isCopy);
  }
  std::erase_if(looseObjects_, isCopy);
  outdatedLists_.push_back(std::exchange(lists_, {}));
}

void ObjectStore::put(const Value& object) {
  remove(object);
  looseObjects_.push_back(object);
}

}  // namespace etcdlint
