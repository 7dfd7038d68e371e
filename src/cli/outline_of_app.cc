#include "outline_of_app.h"

namespace etcdlint::cli {
namespace {

ArgumentOutline outlineOf(const CLI::Option& option) {
  ArgumentOutline argument;
  for (const std::string& name : option.get_snames()) argument.flags.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) argument.flags.push_back("--" + name);
  const std::string type = option.get_type_name();
  if (option.get_items_expected_max() > 0)
    argument.placeholder = option.get_positional() ? option.get_name() : type;
  if (type.find('|') != std::string::npos) argument.choices = CLI::detail::split(type, '|');
  argument.help = option.get_description();
  return argument;
}

}  // namespace

Outline outlineOf(const CLI::App& app) {
  Outline outline;
  for (const CLI::App* command : app.get_subcommands({})) {
    CommandOutline& each = outline.emplace_back();
    each.name = command->get_name();
    each.help = command->get_description();
    each.example = command->get_footer().substr(kExampleLabel.size());
    for (const CLI::Option* option : command->get_options())
      (option->get_positional() ? each.positionals : each.options).push_back(outlineOf(*option));
  }
  return outline;
}

}  // namespace etcdlint::cli
