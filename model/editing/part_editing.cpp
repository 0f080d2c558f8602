#include "model/editing/part_editing.h"

#include <QRegularExpression>

#include "model/catalog/ordering_json.h"
#include "model/catalog/part_json.h"
#include "model/catalog/price_list.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/parse.h"
#include "model/editing/code_text.h"

namespace weft {
namespace {

QJsonValue valueAt(QJsonValue json, const QStringList& path) {
  for (const QString& step : path)
    json = json.isArray() ? json.toArray().at(step.toInt()) : json.toObject().value(step);
  return json;
}

/// An undefined value removes the field.
QJsonValue withValueAt(const QJsonValue& json, const QStringList& path, const QJsonValue& value) {
  if (path.isEmpty()) return value;
  const QJsonValue inner = withValueAt(valueAt(json, {path.front()}), path.mid(1), value);
  if (json.isArray()) {
    QJsonArray array = json.toArray();
    array.replace(path.front().toInt(), inner);
    return array;
  }
  QJsonObject object = json.toObject();
  object.insert(path.front(), inner);
  return object;
}

QJsonValue parsedField(const PartField& field, const QString& text) {
  if (text.isEmpty())
    return field.key == "model" ? QJsonValue() : QJsonValue(QJsonValue::Undefined);
  if (field.type == FieldType::Number) {
    if (const auto number = parseCount(text)) return *number;
    throw InputError(
        Tr::tr("%1 cannot be \"%2\": it takes a number.").arg(field.label, text.left(60)));
  }
  if (field.key == "codes") return codesJson(parseCodes(text));
  if (field.type == FieldType::Countries) {
    const QStringList codes =
        text.toUpper().split(QRegularExpression("[,;\\s]+"), Qt::SkipEmptyParts);
    if (!std::ranges::all_of(codes, isCountryCode))
      throw InputError(Tr::tr("%1 takes codes such as DE or CN.").arg(field.label));
    return QJsonArray::fromStringList(codes);
  }
  if (!field.choices.isEmpty() && !field.choices.contains(text))
    throw InputError(Tr::tr("%1 cannot be \"%2\": it takes one of %3.")
                         .arg(field.label, text.left(60), field.choices.join(", ")));
  return field.type == FieldType::YesNo ? QJsonValue(text == "yes") : QJsonValue(text);
}

QStringList idsOfKind(const Catalog& catalog, PartKind kind) {
  QStringList ids;
  for (const Part* part : catalog.ofKind(kind)) ids << part->id;
  return ids;
}

PartField numberField(const QString& key, const QString& label) {
  return {key, label, FieldType::Number};
}
PartField flagField(const QString& key, const QString& label) {
  return {key, label, FieldType::YesNo, {"yes", "no"}};
}

std::vector<PartField> portFields(const Part& part) {
  std::vector<PartField> fields;
  for (int i = 0; i < countOf(part.banks); ++i) {
    const QString at = QString("ports.%1.").arg(i);
    const PortUse use = part.banks[i].use;
    if (i == 0) {
      fields = {numberField(at + "cages", Tr::tr("Cages")),
                {at + "cage", Tr::tr("Cage type")},
                numberField(at + "gbps", Tr::tr("Cage speed (Gb/s)")),
                numberField(at + "port_gbps", Tr::tr("Fastest port (Gb/s)")),
                numberField(at + "split", Tr::tr("Most ports in a cage"))};
    } else if (use == PortUse::Management) {
      fields.push_back(numberField(at + "cages", Tr::tr("Management ports")));
    } else if (use != PortUse::Console) {
      const QString name =
          use == PortUse::Data || use == PortUse::Fabric
              ? Tr::tr("Bank %1").arg(i + 1)
              : networkTitle(use == PortUse::Storage ? Network::Storage : Network::Frontend);
      fields.insert(fields.end(), {numberField(at + "cages", Tr::tr("%1: cages").arg(name)),
                                   {at + "cage", Tr::tr("%1: cage type").arg(name)},
                                   numberField(at + "gbps", Tr::tr("%1: Gb/s").arg(name))});
    }
  }
  return fields;
}

std::vector<PartField> mediaFields(const Part& part) {
  std::vector<PartField> fields{
      {"media.medium", Tr::tr("Medium"), FieldType::Text, allNames<Medium>()},
      numberField("media.reach_m", Tr::tr("Reach (m)")),
      numberField("media.ports", Tr::tr("Links")),
      numberField("media.port_gbps", Tr::tr("Link speed (Gb/s)")),
      {"media.cage", Tr::tr("Cage type")},
      {"media.connector", Tr::tr("Connector")}};
  if (part.kind == PartKind::Transceiver) {
    fields.insert(
        fields.end(),
        {{"media.optic", Tr::tr("Optic"), FieldType::Text, {"SR", "DR", "FR", "LR", "ZR"}},
         numberField("media.lane_gbps", Tr::tr("Lane speed (Gb/s)")),
         numberField("media.sockets", Tr::tr("Connectors"))});
  } else {
    fields.insert(fields.end(), {{"media.far_cage", Tr::tr("Far cage type")},
                                 flagField("media.splitter", Tr::tr("Splitter")),
                                 numberField("media.price_per_m", Tr::tr("Price per metre ($)"))});
  }
  return fields;
}

}  // namespace

std::vector<PartField> fieldsOf(const Part& part, const Catalog& catalog) {
  std::vector<PartField> fields{{"vendor", Tr::tr("Vendor")},
                                {"model", Tr::tr("Model")},
                                {"codes", Tr::tr("Ordering codes")},
                                numberField("price.value", Tr::tr("List price ($)")),
                                numberField("power_w.value", Tr::tr("Power (W)"))};
  const auto add = [&](const std::vector<PartField>& more) {
    fields.insert(fields.end(), more.begin(), more.end());
  };
  if (!part.banks.empty())
    add({numberField("rack_units", Tr::tr("Rack units")),
         numberField("weight_kg", Tr::tr("Weight (kg)")),
         flagField("needs_liquid", Tr::tr("Needs liquid"))});
  if (part.kind == PartKind::Switch || part.basis)
    add({{"transport", Tr::tr("Transport"), FieldType::Text, allNames<Transport>()}});
  add(portFields(part));
  if (part.server) {
    add({{"server.gpu", Tr::tr("GPU"), FieldType::Text, idsOfKind(catalog, PartKind::Gpu)},
         numberField("server.gpus", Tr::tr("GPUs")),
         {"server.nic", Tr::tr("NIC"), FieldType::Text, idsOfKind(catalog, PartKind::Nic)},
         numberField("server.nics", Tr::tr("NICs")),
         flagField("server.nics_built_in", Tr::tr("NICs are built in"))});
  }
  if (part.gpu) {
    add({numberField("gpu.bf16_tflops", Tr::tr("BF16 (TFLOP/s)")),
         numberField("gpu.fp8_tflops", Tr::tr("FP8 (TFLOP/s)")),
         numberField("gpu.fp4_tflops", Tr::tr("FP4 (TFLOP/s)")),
         numberField("gpu.attention_speedup", Tr::tr("Softmax speed-up")),
         numberField("gpu.memory_gb", Tr::tr("Memory (GiB)")),
         numberField("gpu.memory_gbs", Tr::tr("Memory (GB/s)")),
         numberField("gpu.scale_up_gbs", Tr::tr("Scale-up (GB/s)")),
         {"gpu.family", Tr::tr("Family"), FieldType::Text, allNames<GpuFamily>()},
         {"gpu.scale_up", Tr::tr("Scale-up links"), FieldType::Text, allNames<ScaleUp>()},
         numberField("gpu.pcie_generation", Tr::tr("PCIe generation")),
         numberField("gpu.rack_scale_gpus", Tr::tr("GPUs in a rack-scale domain"))});
  }
  if (part.nic) {
    add({numberField("nic.ethernet_gbps", Tr::tr("Fastest on Ethernet (Gb/s)")),
         numberField("nic.infiniband_gbps", Tr::tr("Fastest on InfiniBand (Gb/s)"))});
  }
  if (!part.banks.empty()) add({numberField("power_inlets", Tr::tr("Power cords"))});
  if (part.kind == PartKind::Pdu) add({numberField("outlets", Tr::tr("Outlets"))});
  if (part.media) add(mediaFields(part));
  if (part.gateway) {
    add({numberField("gateway.gbps", Tr::tr("Throughput (Gb/s)")),
         numberField("gateway.sessions", Tr::tr("Sessions")),
         numberField("gateway.latency_us", Tr::tr("Latency (µs)"))});
  }
  if (part.capacity > 0)
    add({numberField("capacity",
                     part.kind == PartKind::Pdu ? Tr::tr("Current (A)") : Tr::tr("Capacity"))});
  if (part.basis) add({{"per", Tr::tr("Counted by"), FieldType::Text, allNames<Basis>()}});
  add({numberField("lead_weeks", Tr::tr("Lead time (weeks)")),
       {"sold_in", Tr::tr("Only sold in"), FieldType::Countries},
       {"not_sold_in", Tr::tr("Not sold in"), FieldType::Countries},
       {"spec_source", Tr::tr("Data sheet")}});
  return fields;
}

QString fieldText(const Part& part, const QString& key) {
  if (key == "codes") return codesText(part.codes);
  const QJsonValue value = valueAt(toJson(part), key.split('.'));
  if (value.isDouble()) return QString::number(value.toDouble(), 'g', 12);
  if (value.isBool()) return value.toBool() ? "yes" : "no";
  return value.isArray() ? value.toVariant().toStringList().join(", ") : value.toString();
}

Part withField(const Part& part, const Catalog& catalog, const QString& key, const QString& text) {
  const std::vector<PartField> fields = fieldsOf(part, catalog);
  const auto field = std::ranges::find_if(fields, [&](const PartField& known) {
    return known.key == key || known.key == key + ".value";
  });
  if (field == fields.end()) {
    QStringList keys;
    for (const PartField& known : fields) keys << known.key;
    throw InputError(Tr::tr("%1 has no field \"%2\". It has: %3.")
                         .arg(part.name(), key.left(60), keys.join(", ")));
  }
  QStringList path = field->key.split('.');
  QJsonValue value = parsedField(*field, text.trimmed());
  QJsonValue json = toJson(part);
  if (path.back() == "value") {
    path.pop_back();
    if (value.isDouble())
      value = QJsonObject{{"value", value}, {"source", Tr::tr("Entered in the parts editor")}};
  } else if (field->key == "codes") {
    json = withValueAt(json, {"code_source"}, Tr::tr("Entered in the parts editor"));
  } else if (path.back() == "gbps") {
    const PortBank& bank = part.banks[path[1].toInt()];
    json = withValueAt(json, {path[0], path[1], "port_gbps"},
                       value.toDouble() * (bank.portRate / bank.cageRate));
  }
  return partFromJson(JsonReader(withValueAt(json, path, value).toObject(), part.name()));
}

}  // namespace weft
