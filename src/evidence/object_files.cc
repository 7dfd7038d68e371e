#include "evidence/object_files.h"

#include "read/document/objects.h"

namespace etcdlint {

void ObjectFiles::addDocument(const Value& document) {
  const Values objects = objectsIn(document);
  looseObjects.insert(looseObjects.end(), objects.begin(), objects.end());
  if (isObjectList(document)) looseLists.push_back(document);
}

Problem cutListProblem(const Value& list) {
  const TextPtr& text = list.span().text;
  return problemAt(spanOf(text, text->bytes().size() - 1), "is cut off: the list ends before its 'kind'");
}

}  // namespace etcdlint
