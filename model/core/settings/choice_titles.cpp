#include "model/core/settings/choice_titles.h"

#include <QHash>

#include "model/core/tr.h"

namespace weft {

QString choiceTitle(const QString& name) {
  static const QHash<QString, const char*> titles{
      {"yes", QT_TRANSLATE_NOOP("Weft", "Yes")},
      {"no", QT_TRANSLATE_NOOP("Weft", "No")},
      {"inference", QT_TRANSLATE_NOOP("Weft", "Inference")},
      {"servers", QT_TRANSLATE_NOOP("Weft", "Servers")},
      {"links", QT_TRANSLATE_NOOP("Weft", "Links")},
      {"switches", QT_TRANSLATE_NOOP("Weft", "Switches")},
      {"auto", QT_TRANSLATE_NOOP("Weft", "Automatic")},
      {"roce", QT_TRANSLATE_NOOP("Weft", "Ethernet (RoCE)")},
      {"ib", QT_TRANSLATE_NOOP("Weft", "InfiniBand")},
      {"rail", QT_TRANSLATE_NOOP("Weft", "Rails")},
      {"tor", QT_TRANSLATE_NOOP("Weft", "Top of rack")},
      {"tor-pair", QT_TRANSLATE_NOOP("Weft", "Leaf pair in each rack")},
      {"rail-only", QT_TRANSLATE_NOOP("Weft", "Rails only")},
      {"own", QT_TRANSLATE_NOOP("Weft", "Its own")},
      {"shared", QT_TRANSLATE_NOOP("Weft", "Shared")},
      {"frontend", QT_TRANSLATE_NOOP("Weft", "Front end")},
      {"air", QT_TRANSLATE_NOOP("Weft", "Air")},
      {"liquid", QT_TRANSLATE_NOOP("Weft", "Liquid")},
      {"port-intake", QT_TRANSLATE_NOOP("Weft", "In at the ports")},
      {"port-exhaust", QT_TRANSLATE_NOOP("Weft", "Out at the ports")},
      {"between-lines", QT_TRANSLATE_NOOP("Weft", "Between lines")},
      {"to-neutral", QT_TRANSLATE_NOOP("Weft", "To neutral")},
      {"spines-first", QT_TRANSLATE_NOOP("Weft", "All spines at once")},
      {"as-needed", QT_TRANSLATE_NOOP("Weft", "Spines as needed")},
      {"optics", QT_TRANSLATE_NOOP("Weft", "All optical")},
      {"flowlet", QT_TRANSLATE_NOOP("Weft", "Flowlets")},
      {"spray", QT_TRANSLATE_NOOP("Weft", "Spraying")},
      {"adaptive", QT_TRANSLATE_NOOP("Weft", "Adaptive")},
      {"static", QT_TRANSLATE_NOOP("Weft", "Static")},
      {"simple", QT_TRANSLATE_NOOP("Weft", "Simple")},
      {"packed", QT_TRANSLATE_NOOP("Weft", "Packed")},
      {"megatron", "Megatron-LM (2022)"},
      {"megatron-core", "Megatron Core"},
      {"nemo", "NeMo"},
      {"alltoall", QT_TRANSLATE_NOOP("Weft", "All-to-all")},
      {"deepep", "DeepEP"},
      {"deepep-low-latency", QT_TRANSLATE_NOOP("Weft", "DeepEP, low latency")},
      {"none", QT_TRANSLATE_NOOP("Weft", "None")},
      {"selective", QT_TRANSLATE_NOOP("Weft", "Selective")},
      {"full", QT_TRANSLATE_NOOP("Weft", "Full")},
      {"pipeline", QT_TRANSLATE_NOOP("Weft", "Pipeline")},
      {"data", QT_TRANSLATE_NOOP("Weft", "Data")},
      {"separate", QT_TRANSLATE_NOOP("Weft", "Separate")},
      {"priority", QT_TRANSLATE_NOOP("Weft", "Priority class")},
      {"training", QT_TRANSLATE_NOOP("Weft", "Training")},
      {"serving", QT_TRANSLATE_NOOP("Weft", "Serving")},
      {"either", QT_TRANSLATE_NOOP("Weft", "Either, in turn")},
      {"both", QT_TRANSLATE_NOOP("Weft", "Both at once")},
      {"vllm", "vLLM"},
      {"sglang", "SGLang"},
      {"trtllm", "TensorRT-LLM"},
      {"chat", QT_TRANSLATE_NOOP("Weft", "Chat")},
      {"finance", QT_TRANSLATE_NOOP("Weft", "Finance")},
      {"legal", QT_TRANSLATE_NOOP("Weft", "Legal")},
      {"healthcare", QT_TRANSLATE_NOOP("Weft", "Healthcare")},
      {"academia", QT_TRANSLATE_NOOP("Weft", "Academia")},
      {"p50", QT_TRANSLATE_NOOP("Weft", "Median")},
      {"p95", QT_TRANSLATE_NOOP("Weft", "95th percentile")},
      {"p99", QT_TRANSLATE_NOOP("Weft", "99th percentile")},
      {"preempt", QT_TRANSLATE_NOOP("Weft", "Preempt")},
      {"reserve", QT_TRANSLATE_NOOP("Weft", "Reserve")},
      {"scattered", QT_TRANSLATE_NOOP("Weft", "Scattered")},
  };
  // The others are abbreviations, such as ECMP and BF16.
  return titles.contains(name) ? Tr::tr(titles[name]) : name.toUpper();
}

}  // namespace weft
