// Generated from the server's types by `python -m scripts.protocol_types`. Do not edit.

/**
 * @minItems 4
 * @maxItems 4
 */
export type Rectangle = [number, number, number, number];
/**
 * @minItems 2
 * @maxItems 2
 */
export type Square = [number, number];
/**
 * @minItems 2
 * @maxItems 2
 */
export type Point = [number, number];
export type RuleSource = "book" | "ruling" | "house";
export type Tone = "plain" | "good" | "bad" | "warn" | "magic";
export type Value = boolean | number | string | string[];

export interface Protocol {
  handshake: Handshake;
  update: Update;
  job_message: JobProgress | JobResult | ErrorResponse;
  socket_requests: SocketRequests;
  json_routes: JsonRoutes;
  job_routes: JobRoutes;
  Point: Point;
  RuleSource: RuleSource;
  Tone: Tone;
  Value: Value;
  Values: Values;
}
export interface Handshake {
  type: "handshake";
  table: string;
  key: string;
  invite?: string;
  subscription?: Subscription;
}
export interface Subscription {
  actor_id?: string;
  sheet_id?: string;
  selected_id?: string;
  scene_id?: string;
  seat_id?: string;
  tools?: boolean;
  amended_line_id?: string | null;
  journal?: boolean;
  page_id?: string;
  outline?: OutlineQuery | null;
  event_id?: string | null;
  builder?: BuilderDraft | null;
  people?: boolean;
  trade?: TradeQueryInput | null;
  treasure_scene_id?: string;
}
export interface OutlineQuery {
  group_id?: string | null;
  search?: string;
}
export interface BuilderDraft {
  values: {
    [k: string]: unknown;
  };
  character_id?: string;
}
export interface TradeQueryInput {
  character_id: string;
  subject_id?: string;
}
export interface Update {
  sequence_number: number;
  view: SeatedView | JoinView | null;
  patch: {
    [k: string]: unknown;
  } | null;
  lines: LogLine[];
  reply: Reply | null;
  ping: MapPing | null;
  drag: DragPreview | null;
  close_reason: string;
}
export interface SeatedView {
  viewer: ViewerView;
  situation: Stage | null;
  fight: FightView | null;
  roster: string[];
  cards: {
    [k: string]: CharacterCardView;
  };
  offers: {
    [k: string]: OfferListView;
  };
  questions: QuestionView[];
  suspended_actions: SuspendedActionView[];
  retries: RetryOption[];
  sheet: SheetView | null;
  tools: OfferView[] | null;
  scene: SceneView | null;
  map: MapView | null;
  rings: {
    [k: string]: Ring[];
  };
  pins: PinView[];
  handouts: {
    [k: string]: string;
  };
  journal: JournalView | null;
  page: PageView | null;
  gm_reads_whispers: boolean;
  rolls_own_defence: boolean;
  speaker: SpeakerView | null;
  people: PersonView[] | null;
  treasure: TreasureSummary[];
  trade: TradeView | null;
  solo: SoloView | null;
  history: HistoryView | null;
  gm_offers: OfferView[];
  amend: AmendView | null;
  treasure_editor: TreasureEditorView | null;
  scene_guide: SceneGuideView | null;
  scene_editor: SceneEditorView | null;
  preparation: PreparationView | null;
  event_form: EventFormView | null;
  table: TableIdentity;
  seats: SeatView[];
  seat_claims: SeatClaimView[];
  is_host: boolean;
  is_impersonating: boolean;
  error: string;
  builder: BuilderView | ErrorPayload | null;
}
export interface ViewerView {
  seat_id: string;
  name: string;
  gm: boolean;
  controlled_ids: string[];
}
export interface Stage {
  title: string;
  detail: string;
  blocks: Block[];
  waiting: AwaitedInput[];
}
export interface Block {
  title: string;
  style: "tiles" | "list" | "text";
  rows: Row[];
  wide: boolean;
  fixed: boolean;
  spare: number;
}
export interface Row {
  label: string;
  value: string;
  note: string;
  terms: Term[];
  offer: string;
  rule: string;
  tone: "plain" | "good" | "bad" | "warn" | "magic";
}
export interface Term {
  label: string;
  amount: number | string;
}
export interface AwaitedInput {
  character_id: string;
  activity: string;
}
export interface FightView {
  id: string;
  order: string[];
  turn: string;
  round: number;
}
export interface CharacterCardView {
  id: string;
  name: string;
  side: string;
  npc: boolean;
  hidden: boolean;
  inactive: boolean;
  controlled: boolean;
  player: string;
  status: Status;
  portrait: string;
  out_of_sight: boolean;
  appears_on_sight: boolean;
  conditions: string[];
  icon: string;
}
export interface Status {
  subtitle: string;
  bars: ResourceBar[];
  stats: {
    [k: string]: string;
  };
  tags: Tag[];
  down: boolean;
  wound_level: "" | "hurt" | "badly hurt";
}
export interface ResourceBar {
  label: string;
  value: number;
  maximum: number;
  tone: "plain" | "good" | "bad" | "warn" | "magic";
}
export interface Tag {
  text: string;
  tone: "plain" | "good" | "bad" | "warn" | "magic";
  rule: string;
}
export interface OfferListView {
  offers: OfferView[];
  target_ids: string[];
  distances: {
    [k: string]: number;
  };
  turn_refusal: string;
}
export interface OfferView {
  id: string;
  actor: string;
  label: string;
  detail: string;
  group: string;
  target: string;
  fields: Field[];
  forecast: Forecast | null;
  refusal: string;
  urgent: boolean;
  rules: string[];
  is_preview: boolean;
  confirmation: string;
  wait_reason: string;
}
export interface Field {
  kind: "number" | "toggle" | "choice" | "many" | "text" | "prose" | "dice" | "files" | "picture";
  name: string;
  label: string;
  default: boolean | number | string | string[];
  options: Option[];
  low: number;
  high: number;
  help: string;
  rule: string;
  tucked: boolean;
  required: boolean;
}
export interface Option {
  value: string;
  label: string;
  help: string;
}
export interface Forecast {
  chances: Chance[];
  lines: string[];
  warning: string;
  refusal: string;
}
export interface Chance {
  label: string;
  probability: string;
  tone: "plain" | "good" | "bad" | "warn" | "magic";
  share: number;
  percent: string;
}
export interface QuestionView {
  id: string;
  character_id: string;
  question: Question;
  notation: string;
  rolls: LoggedRoll[];
  can_cancel: boolean;
}
export interface Question {
  text: string;
  answers: Answer[];
  rules: string[];
}
export interface Answer {
  value: string;
  label: string;
  forecast: Forecast;
}
export interface LoggedRoll {
  roller_id: string;
  name: string;
  purpose: string;
  notation: string;
  dice: LoggedDie[];
  total: number | null;
  secret: boolean;
  is_manual: boolean;
}
export interface LoggedDie {
  sides: number;
  face: number;
  tone: "plain" | "good" | "bad" | "warn" | "magic";
  dimmed: boolean;
  fate: boolean;
  mark: string;
}
export interface SuspendedActionView {
  question_id: string;
  label: string;
  wait_reason: string;
}
export interface RetryOption {
  key: string;
  character_id: string;
  label: string;
  forecast: Forecast;
  rules: string[];
}
export interface SheetView {
  card: CharacterCardView;
  blocks: Block[];
  offers: OfferView[];
  editable: boolean;
  target_ids: string[];
  profile: ProfileView | null;
  has_inventory: boolean;
}
export interface ProfileView {
  description: string;
  secrets: string;
  edit_offer: OfferView | null;
}
export interface SceneView {
  name: string;
  text: string;
  picture: string;
}
export interface MapView {
  grid: MapGridView;
  fog: Rectangle[];
  drawings: MapDrawing[];
  tiles: Tile[];
  tokens: {
    [k: string]: Square;
  };
  sizes: {
    [k: string]: number;
  };
  walls: {
    [k: string]: Wall[];
  };
  doors: DoorView[];
  lights: Light[];
  lighting: "bright" | "dim" | "dark";
  sight: SightView | null;
  moves: TokenMoves;
  reach: ReachView | null;
}
export interface MapGridView {
  width: number;
  height: number;
  feet_per_square: number;
  has_image: boolean;
  show_grid: boolean;
  image_placement: ImagePlacement | null;
  missing_image_name: string;
  image_pixels: [number, number] | null;
}
export interface ImagePlacement {
  left: number;
  top: number;
  column_count: number;
  row_count: number;
}
export interface MapDrawing {
  points: [number, number][];
  label: string;
  style:
    | "wall"
    | "door"
    | "water"
    | "plant"
    | "danger"
    | "shadow"
    | "flagstones"
    | "tiles"
    | "boards"
    | "earth"
    | "grass"
    | "snow"
    | "rock"
    | "thicket"
    | "altar"
    | "barrel"
    | "bed"
    | "bones"
    | "brazier"
    | "campfire"
    | "carpet"
    | "cart"
    | "coffin"
    | "crate"
    | "crystals"
    | "logs"
    | "mushrooms"
    | "pillar"
    | "rails"
    | "rubble"
    | "shelves"
    | "stairs"
    | "stalagmites"
    | "statue"
    | "table"
    | "tent"
    | "tree"
    | "web"
    | "well";
  secret: boolean;
  is_fill: boolean;
}
export interface Tile {
  id: string;
  key: string;
  x: number;
  y: number;
  width: number;
  height: number;
  reduction: number;
}
export interface Wall {
  /**
   * @minItems 2
   * @maxItems 2
   */
  start: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  end: [number, number];
  kind: "wall" | "window";
}
export interface DoorView {
  id: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  start: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  end: [number, number];
  state: "open" | "closed" | "locked";
  is_secret: boolean;
  actor_id: string;
}
export interface Light {
  id: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  position: [number, number];
  radius: number;
  colour: string;
}
export interface SightView {
  lighting: "bright" | "dim" | "dark";
  cells_per_square: number;
  region_squares: number;
  regions: {
    [k: string]: string;
  };
  glows: LightGlow[];
}
export interface LightGlow {
  /**
   * @minItems 2
   * @maxItems 2
   */
  position: [number, number];
  radius: number;
  colour: string;
}
export interface TokenMoves {
  number: number;
  items: TokenMove[];
}
export interface TokenMove {
  character_id: string;
  path: Square[];
}
export interface ReachView {
  character_id: string;
  areas: Rectangle[];
}
export interface Ring {
  label: string;
  squares: number;
  tone: "plain" | "good" | "bad" | "warn" | "magic";
}
export interface PinView {
  page_id: string;
  title: string;
  square: Square;
  is_hidden: boolean;
}
export interface JournalView {
  pages: {
    [k: string]: PageSummary;
  };
  offers: OfferView[];
}
export interface PageSummary {
  title: string;
  folder: string;
  quest: "" | "open" | "done" | "failed";
  is_shared: boolean;
}
export interface PageView {
  id: string;
  title: string;
  backlinks: PageMatches | null;
  subject: Subject | null;
  content: (TextNode | string)[];
  folder: string;
  picture: string;
  quest: "" | "open" | "done" | "failed";
  audience: string;
  is_private: boolean;
  source: PageSource | null;
  offers: OfferView[];
}
export interface PageMatches {
  matches: PageMatch[];
  total_count: number;
}
export interface PageMatch {
  id: string;
  title: string;
  folder: string;
  excerpt: string;
}
export interface Subject {
  id: string;
  name: string;
  table_id: string;
  description: string;
}
export interface TextNode {
  tag: string;
  children: (TextNode | string)[];
  target: string;
  values: {
    [k: string]: boolean | number | string | string[];
  } | null;
}
export interface PageSource {
  title: string;
  text: string;
  picture: string;
  folder: string;
  is_markdown: boolean;
  is_editable: boolean;
}
export interface SpeakerView {
  id: string;
  name: string;
  portrait: string;
  text: string;
}
export interface PersonView {
  person: Acquaintance;
  is_present: boolean;
}
export interface Acquaintance {
  id: string;
  name: string;
  description: string;
  portrait: string;
  scene_name: string;
}
export interface TreasureSummary {
  id: string;
  kind: "container" | "shop";
  name: string;
  square: Square | null;
  is_hidden: boolean;
  is_empty: boolean;
}
export interface TradeView {
  query: TradeQueryOutput;
  carried: HoldingsView | null;
  subject: HoldingsView | null;
  offers: OfferView[];
  editing_offers: OfferView[];
}
export interface TradeQueryOutput {
  character_id: string;
  subject_id: string;
}
export interface HoldingsView {
  id: string;
  name: string;
  items: ItemRowView[];
  money: string;
  detail: string;
  keeper_id: string;
}
export interface ItemRowView {
  name: string;
  count: number | null;
  description: string;
  category: string;
  price: string;
  is_affordable: boolean;
}
export interface SoloView {
  adventure: string;
  lead_id: string;
  auto_ids: string[];
  ending: Ending | null;
  can_start: boolean;
}
export interface Ending {
  adventure: string;
  outcome: "victory" | "defeat";
  text: string;
  awards: string[];
}
export interface HistoryView {
  undo: ActionView | null;
  redo: ActionView | null;
}
export interface ActionView {
  id: number;
  label: string;
}
export interface AmendView {
  action: ActionView;
  choice: ChoiceOutput;
  offers: OfferView[];
  refusal: string;
}
export interface ChoiceOutput {
  offer: string;
  actor: string;
  values: {
    [k: string]: unknown;
  };
  override: boolean;
  real: boolean;
}
export interface TreasureEditorView {
  scene_id: string;
  entries: TreasureEntryView[];
  offers: OfferView[];
}
export interface TreasureEntryView {
  summary: TreasureSummary;
  description: string;
  offers: OfferView[];
}
export interface SceneGuideView {
  adventure: string;
  introduction: string;
  scene: string;
  text: string;
  notes: string;
  first: boolean;
  offers: string[];
  challenges: string[];
  scene_id: string;
  picture: string;
  check_notes: SceneCheck[];
  events: string[];
}
export interface SceneCheck {
  id: string;
  text: string;
  reason: string;
  notes: string;
}
export interface SceneEditorView {
  scenes: SceneSummary[];
  scene_id: string;
  shown_scene_id: string;
}
export interface SceneSummary {
  id: string;
  name: string;
  is_shown: boolean;
  square_count: number;
  fogged_square_count: number;
  secret_drawing_count: number;
  fogged_character_ids: string[];
}
export interface PreparationView {
  adventures: AdventureRow[];
  running_id: string;
  loose_scene_count: number;
  adventure: StoredAdventure | null;
  scenes: SceneRow[];
  search_results: SceneRow[];
  details: SceneDetailsView | null;
  offers: {
    [k: string]: OfferView;
  };
}
export interface AdventureRow {
  id: string;
  name: string;
  status: "prepared" | "started" | "finished";
  scene_count: number;
}
export interface StoredAdventure {
  id: string;
  name: string;
  about: string;
  introduction: string;
  characters: string[];
  status: "prepared" | "started" | "finished";
  scene_id: string;
}
export interface SceneRow {
  id: string;
  name: string;
  adventure_id: string;
  has_map: boolean;
  is_visited: boolean;
  npc_count: number;
  has_fight: boolean;
  is_ending: boolean;
  exit_names: string[];
}
export interface SceneDetailsView {
  id: string;
  adventure_id: string;
  text: string;
  notes: string;
  picture: string;
  population: number | null;
  is_active: boolean;
  is_visited: boolean;
  has_fight: boolean;
  cast: CastRow[];
  cards: {
    [k: string]: CharacterCardView;
  };
  handouts: ItemRow[];
  checks: SceneCheck[];
  challenges: ItemRow[];
  exits: ItemRow[];
  events: EventRow[];
}
export interface CastRow {
  id: string;
  name: string;
  creature: string;
  count: number;
  side: string;
  visibility: "visible" | "hidden" | "on_sight";
  portrait: string;
  description: string;
  placed_count: number;
  problem: string;
}
export interface ItemRow {
  id: string;
  name: string;
  detail: string;
}
export interface EventRow {
  id: string;
  name: string;
  summary: string;
  problem: string;
  has_fired: boolean;
}
export interface EventFormView {
  offer: OfferView;
  trigger_field_names: {
    [k: string]: string[];
  };
  parts: OutcomePart[];
  blank_values: {
    [k: string]: boolean | number | string | string[];
  };
  checks: {
    [k: string]: string[];
  };
  flags: string[];
  items: string[];
}
export interface OutcomePart {
  label: string;
  field_names: string[];
}
export interface TableIdentity {
  id: string;
  name: string;
  game: string;
  game_title: string;
}
export interface SeatView {
  id: string;
  name: string;
  online: boolean;
}
export interface SeatClaimView {
  code: string;
  seat_id: string;
}
export interface BuilderView {
  character_id: string;
  steps: BuilderStep[];
  values: {
    [k: string]: boolean | number | string | string[];
  };
  budgets: ResourceBar[];
  problems: Diagnostic[];
  offers: OfferView[];
  required_offer_id: string;
  sheet: SheetView | null;
}
export interface BuilderStep {
  title: string;
  help: string;
  fields: Field[];
  presets: Preset[];
  is_permutation: boolean;
}
export interface Preset {
  label: string;
  values: {
    [k: string]: boolean | number | string | string[];
  };
}
export interface Diagnostic {
  message: string;
  notice: boolean;
  line: number | null;
  file: string;
  key: string;
  is_unknown_name: boolean;
}
export interface ErrorPayload {
  message: string;
  is_refusal: boolean;
  position: number | null;
  suggestions: string[];
  is_stale: boolean;
}
export interface JoinView {
  table: TableIdentity;
  claimable_seats: ClaimableSeat[];
  claim_code: string;
  is_locked: boolean;
}
export interface ClaimableSeat {
  id: string;
  name: string;
}
export interface LogLine {
  id: string;
  timestamp: number;
  kind: "action" | "chat" | "roll" | "table";
  author: string;
  text: string;
  working: string[];
  throws: LoggedRoll[];
  rules: string[];
  tone: "plain" | "good" | "bad" | "warn" | "magic";
  private: boolean;
  undone: boolean;
  has_private_detail: boolean;
}
export interface Reply {
  id: string;
  result: unknown;
  error: ErrorPayload | null;
}
export interface MapPing {
  square: Square;
  sender_name: string;
}
export interface DragPreview {
  character_id: string;
  square: Square;
}
export interface JobProgress {
  progress: number;
}
export interface JobResult {
  result: unknown;
}
export interface ErrorResponse {
  error: ErrorPayload;
}
export interface SocketRequests {
  submit_choice: {
    request: SubmitChoiceRequest;
    result: null;
  };
  answer_question: {
    request: AnswerQuestionRequest;
    result: null;
  };
  cancel_question: {
    request: CancelQuestionRequest;
    result: null;
  };
  retry_roll: {
    request: RetryRollRequest;
    result: null;
  };
  amend_action: {
    request: AmendActionRequest;
    result: null;
  };
  undo_action: {
    request: UndoActionRequest;
    result: null;
  };
  redo_action: {
    request: RedoActionRequest;
    result: null;
  };
  send_chat: {
    request: SendChatRequest;
    result: null;
  };
  roll_dice: {
    request: RollDiceRequest;
    result: null;
  };
  heartbeat: {
    request: HeartbeatRequest;
    result: null;
  };
  subscribe: {
    request: SubscribeRequest;
    result: null;
  };
  get_forecast: {
    request: GetForecastRequest;
    result: Forecast;
  };
  generate_character: {
    request: GenerateCharacterRequest;
    result: {
      [k: string]: boolean | number | string | string[];
    };
  };
  get_log_page: {
    request: GetLogPageRequest;
    result: LogLine[];
  };
  search: {
    request: SearchRequest;
    result: SearchResults;
  };
  search_homebrew: {
    request: SearchHomebrewRequest;
    result: HomebrewView;
  };
  get_item_form: {
    request: GetItemFormRequest;
    result: ItemFormView;
  };
  search_pages: {
    request: SearchPagesRequest;
    result: PageMatches;
  };
  render_text: {
    request: RenderTextRequest;
    result: (TextNode | string)[];
  };
  get_recap: {
    request: GetRecapRequest;
    result: Recap | null;
  };
  get_dice_statistics: {
    request: GetDiceStatisticsRequest;
    result: SeatDiceStatistics[];
  };
  ping_map: {
    request: PingMapRequest;
    result: null;
  };
  preview_drag: {
    request: PreviewDragRequest;
    result: null;
  };
  join_table: {
    request: JoinTableRequest;
    result: null;
  };
  claim_seat: {
    request: ClaimSeatRequest;
    result: null;
  };
  resolve_claim: {
    request: ResolveClaimRequest;
    result: null;
  };
  list_devices: {
    request: ListDevicesRequest;
    result: DeviceView[];
  };
  revoke_device: {
    request: RevokeDeviceRequest;
    result: null;
  };
  revoke_seat: {
    request: RevokeSeatRequest;
    result: null;
  };
  get_personal_key: {
    request: GetPersonalKeyRequest;
    result: string;
  };
  revoke_personal_link: {
    request: RevokePersonalLinkRequest;
    result: null;
  };
  set_lock: {
    request: SetLockRequest;
    result: null;
  };
  configure_discord: {
    request: ConfigureDiscordRequest;
    result: DiscordStatus;
  };
  get_links: {
    request: GetLinksRequest;
    result: InvitationLinks;
  };
  renew_links: {
    request: RenewLinksRequest;
    result: null;
  };
  switch_seat: {
    request: SwitchSeatRequest;
    result: null;
  };
}
export interface SubmitChoiceRequest {
  id: string;
  type: "submit_choice";
  choice: ChoiceInput;
  turn?: TurnReference | null;
}
export interface ChoiceInput {
  offer: string;
  actor?: string;
  values?: {
    [k: string]: unknown;
  };
  override?: boolean;
  real?: boolean;
}
export interface TurnReference {
  fight_id?: string;
  round?: number;
  fighter_id?: string;
}
export interface AnswerQuestionRequest {
  id: string;
  type: "answer_question";
  question_id: string;
  value: string;
}
export interface CancelQuestionRequest {
  id: string;
  type: "cancel_question";
  question_id: string;
}
export interface RetryRollRequest {
  id: string;
  type: "retry_roll";
  key: string;
}
export interface AmendActionRequest {
  id: string;
  type: "amend_action";
  action_id: number;
  choice: ChoiceInput;
}
export interface UndoActionRequest {
  id: string;
  type: "undo_action";
  action_id: number;
  line_id?: string;
}
export interface RedoActionRequest {
  id: string;
  type: "redo_action";
  action_id: number;
}
export interface SendChatRequest {
  id: string;
  type: "send_chat";
  text: string;
  recipient_id?: string;
  expects_privacy?: boolean;
}
export interface RollDiceRequest {
  id: string;
  type: "roll_dice";
  text: string;
  visibility?: "open" | "gm" | "blind";
  faces?: string;
}
export interface HeartbeatRequest {
  id: string;
  type: "heartbeat";
}
export interface SubscribeRequest {
  id: string;
  type: "subscribe";
  subscription: Subscription;
}
export interface GetForecastRequest {
  id: string;
  type: "get_forecast";
  choice: ChoiceInput;
  amended_id?: number | null;
}
export interface GenerateCharacterRequest {
  id: string;
  type: "generate_character";
}
export interface GetLogPageRequest {
  id: string;
  type: "get_log_page";
  before_id?: string;
  search?: string;
}
export interface SearchRequest {
  id: string;
  type: "search";
  query: string;
  actor_id?: string;
}
export interface SearchResults {
  table: TableMatches;
  topics: SearchMatch[];
}
export interface TableMatches {
  offers: OfferView[];
  characters: SearchMatch[];
  creatures: SearchMatch[];
  add_creature: OfferView | null;
  scenes: SearchMatch[];
  pages: SearchMatch[];
}
export interface SearchMatch {
  id: string;
  name: string;
  detail: string;
}
export interface SearchHomebrewRequest {
  id: string;
  type: "search_homebrew";
  search?: string;
}
export interface HomebrewView {
  packs: PackSummary[];
  offers: OfferView[];
  results: ItemSearchResult[];
  is_truncated: boolean;
  exportable_creatures: string[];
}
export interface PackSummary {
  name: string;
  about: string;
  summary: string;
  has_pictures: boolean;
}
export interface ItemSearchResult {
  name: string;
  noun: string;
  pack: string;
  edit_offer: OfferView;
  delete_offer: OfferView | null;
}
export interface GetItemFormRequest {
  id: string;
  type: "get_item_form";
  choice: ChoiceInput;
}
export interface ItemFormView {
  layout: FormSection;
  source_names: string[];
  preview: ItemPreview | null;
  error: string;
  note: string;
}
export interface FormSection {
  title: string;
  help: string;
  fields: Field[];
  sections: FormSection[];
  is_filled: boolean;
  add_field: string;
  presence_field: string;
}
export interface ItemPreview {
  name: string;
  about: string;
  rows: Row[];
  warnings: string[];
}
export interface SearchPagesRequest {
  id: string;
  type: "search_pages";
  search: string;
}
export interface RenderTextRequest {
  id: string;
  type: "render_text";
  text: string;
  is_markdown?: boolean;
  has_lead_ins?: boolean;
}
export interface GetRecapRequest {
  id: string;
  type: "get_recap";
}
export interface Recap {
  end_time: number;
  title: string;
  content: (TextNode | string)[];
}
export interface GetDiceStatisticsRequest {
  id: string;
  type: "get_dice_statistics";
}
export interface SeatDiceStatistics {
  name: string;
  dice: DieStatistics[];
}
export interface DieStatistics {
  sides: number;
  count: number;
  face_counts: number[];
  mean: number;
  expected_mean: number;
  p_value: number;
  verdict: string;
}
export interface PingMapRequest {
  id: string;
  type: "ping_map";
  square: Square;
}
export interface PreviewDragRequest {
  id: string;
  type: "preview_drag";
  character_id: string;
  square: Square;
}
export interface JoinTableRequest {
  id: string;
  type: "join_table";
  name: string;
}
export interface ClaimSeatRequest {
  id: string;
  type: "claim_seat";
  seat_id?: string;
}
export interface ResolveClaimRequest {
  id: string;
  type: "resolve_claim";
  code: string;
  is_approved: boolean;
  replaces_devices?: boolean;
}
export interface ListDevicesRequest {
  id: string;
  type: "list_devices";
}
export interface DeviceView {
  id: string;
  seat_id: string;
  name: string;
  created_at: number | null;
  online: boolean;
}
export interface RevokeDeviceRequest {
  id: string;
  type: "revoke_device";
  device_id: string;
}
export interface RevokeSeatRequest {
  id: string;
  type: "revoke_seat";
  seat_id: string;
}
export interface GetPersonalKeyRequest {
  id: string;
  type: "get_personal_key";
}
export interface RevokePersonalLinkRequest {
  id: string;
  type: "revoke_personal_link";
  seat_id?: string;
}
export interface SetLockRequest {
  id: string;
  type: "set_lock";
  is_locked: boolean;
}
export interface ConfigureDiscordRequest {
  id: string;
  type: "configure_discord";
  webhook_url?: string | null;
}
export interface DiscordStatus {
  is_enabled: boolean;
  error: string;
}
export interface GetLinksRequest {
  id: string;
  type: "get_links";
}
export interface InvitationLinks {
  is_reachable: boolean;
  links: AddressLinks[];
  is_locked: boolean;
}
export interface AddressLinks {
  source: string;
  personal: {
    [k: string]: string;
  };
  invite: string;
  invite_qr_code: string;
  screen: string;
  own_qr_code: string;
}
export interface RenewLinksRequest {
  id: string;
  type: "renew_links";
}
export interface SwitchSeatRequest {
  id: string;
  type: "switch_seat";
  is_playing: boolean;
}
export interface JsonRoutes {
  "GET api/tables": {
    request: null;
    result: LobbyView;
  };
  "POST api/tables": {
    request: CreateTableRequest;
    result: CreatedResponse;
  };
  "GET api/solo": {
    request: null;
    result: SoloGame[];
  };
  "POST api/solo": {
    request: OpenSoloTableRequest;
    result: CreatedResponse;
  };
  "GET api/tables/{table}/party": {
    request: null;
    result: Option[];
  };
  "GET api/tables/{table}/adventures": {
    request: null;
    result: AdventureChoices;
  };
  "POST api/tables/{table}/adventures": {
    request: StartAdventureRequest;
    result: null;
  };
  "GET api/reach": {
    request: null;
    result: ReachStatus;
  };
  "PUT api/reach": {
    request: SetReachRequest;
    result: ReachStatus;
  };
  "POST api/stop": {
    request: null;
    result: null;
  };
  "GET health": {
    request: null;
    result: HealthStatus;
  };
  "GET api/identity": {
    request: null;
    result: IdentityResponse;
  };
  "DELETE api/tables/{table}": {
    request: null;
    result: null;
  };
  "POST api/tables/{table}/name": {
    request: RenameRequest;
    result: RenameResponse;
  };
  "GET api/tables/{table}/backups": {
    request: null;
    result: BackupView[];
  };
  "POST api/tables/{table}/backups": {
    request: null;
    result: BackupView;
  };
  "POST api/tables/{table}/restore": {
    request: RestoreRequest;
    result: RestoreResponse;
  };
  "POST api/imports": {
    request: null;
    result: ImportResponse;
  };
  "GET api/library": {
    request: null;
    result: LibraryEntry[];
  };
  "POST api/library": {
    request: null;
    result: LibraryEntry;
  };
  "DELETE api/library/{entry}": {
    request: null;
    result: null;
  };
  "POST api/tables/{table}/library": {
    request: ExportRequest;
    result: LibraryEntry;
  };
  "POST api/tables/{table}/library/{entry}": {
    request: null;
    result: CreatedResponse;
  };
  "GET api/lab": {
    request: null;
    result: LabFormData;
  };
  "GET api/generator": {
    request: null;
    result: GeneratorForm;
  };
  "POST api/tables/{table}/generate": {
    request: GenerateRequest;
    result: GeneratedUpload;
  };
  "POST api/tables/{table}/pictures": {
    request: null;
    result: UploadedImage;
  };
  "POST api/tables/{table}/maps": {
    request: null;
    result: UploadedMap;
  };
  "POST api/odds": {
    request: OddsRequest;
    result: OddsChart;
  };
  "GET api/rules": {
    request: null;
    result: GameSummary[];
  };
  "GET api/rules/{game}": {
    request: null;
    result: Reference;
  };
  "GET api/tables/{table}/rules": {
    request: null;
    result: Reference;
  };
  "POST api/tables/{table}/files": {
    request: null;
    result: CreatedResponse;
  };
}
export interface LobbyView {
  games: GameSummary[];
  tables: TableSummary[];
}
export interface GameSummary {
  name: string;
  title: string;
  blurb: string;
  credit: string;
  options: Field[];
}
export interface TableSummary {
  id: string;
  name: string;
  game: string;
  played: number | null;
  fault: string;
  deleted: boolean;
  held: boolean;
}
export interface CreateTableRequest {
  game: string;
  name: string;
  options?: {
    [k: string]: unknown;
  };
  library_ids?: string[];
}
export interface CreatedResponse {
  id: string;
}
export interface SoloGame {
  name: string;
  title: string;
  blurb: string;
  choices: AdventureChoices;
  characters: Option[];
  tables: Option[];
}
export interface AdventureChoices {
  adventures: AdventureChoice[];
  default_id: string;
}
export interface AdventureChoice {
  id: string;
  name: string;
  kind: string;
  about: string;
  fields: Field[];
}
export interface OpenSoloTableRequest {
  game: string;
  ready_made?: string;
  carried?: CarriedCharacter | null;
}
export interface CarriedCharacter {
  table_id: string;
  character_id: string;
}
export interface StartAdventureRequest {
  adventure: string;
  values?: {
    [k: string]: unknown;
  };
}
export interface ReachStatus {
  reach: "computer" | "network" | "internet";
  tunnel_url: string;
  tunnel_error: string;
}
export interface SetReachRequest {
  reach: "computer" | "network" | "internet";
  includes_lan?: boolean;
}
export interface HealthStatus {
  status: string;
}
export interface IdentityResponse {
  proof: string;
}
export interface RenameRequest {
  name: string;
}
export interface RenameResponse {
  name: string;
}
export interface BackupView {
  name: string;
  taken: string;
  reason: string;
}
export interface RestoreRequest {
  backup?: string;
}
export interface RestoreResponse {
  warnings: string[];
}
export interface ImportResponse {
  id: string;
  warnings: string[];
}
export interface LibraryEntry {
  id: string;
  name: string;
  game: string;
  about: string;
  summary: string;
  error: string;
  has_adventure: boolean;
}
export interface ExportRequest {
  kind: "adventure" | "scene" | "creatures";
  subject: string;
  creatures?: string[];
}
export interface LabFormData {
  game: string;
  games: Option[];
  options: Field[];
  query_fields: {
    [k: string]: Field[];
  };
  npc_example: string;
  table_fighters: TableFighter[];
  characters: TemplateSummary[];
  creatures: TemplateSummary[];
  attributes: Option[];
  challenges: {
    [k: string]: string | number;
  }[];
}
export interface TableFighter {
  id: string;
  name: string;
  group: string;
  side: string;
  npc: boolean;
  hidden: boolean;
  state: string;
}
export interface TemplateSummary {
  name: string;
  about: string;
}
export interface GeneratorForm {
  fields: Field[];
}
export interface GenerateRequest {
  values?: {
    [k: string]: unknown;
  };
}
export interface GeneratedUpload {
  id: string;
  name: string;
  seed: number;
  completion_rate: number;
}
export interface UploadedImage {
  id: string;
  width: number;
  height: number;
}
export interface UploadedMap {
  values: {
    [k: string]: string;
  };
  is_grid_guessed: boolean;
  wall_count: number;
  door_count: number;
  light_count: number;
  missing_image_name: string;
}
export interface OddsRequest {
  /**
   * @minItems 1
   * @maxItems 6
   */
  rolls: string[];
  fractions?: boolean;
  format?: "csv" | "json";
}
export interface OddsChart {
  rolls: (RollOdds | ErrorResponse)[];
  bins: [string, string][];
  is_trimmed: boolean;
  contests: RollContest[];
}
export interface RollOdds {
  expression: string;
  description: string;
  mean: string;
  mean_fraction: string | null;
  deviation: string;
  lowest: string;
  highest: string;
  quantiles: [number, string][];
  remainder: number;
  is_unbounded: boolean;
  sample_count: number;
  error_bound: number;
  probabilities: ProbabilitySeries;
  fractions: FractionSeries | null;
}
export interface ProbabilitySeries {
  exactly: number[];
  at_least: number[];
  at_most: number[];
}
export interface FractionSeries {
  exactly: string[];
  at_least: string[];
  at_most: string[];
}
export interface RollContest {
  a: number;
  b: number;
  probabilities: number[];
  fractions: (string | null)[] | null;
  error_bound: number;
}
export interface Reference {
  game: string;
  title: string;
  blurb: string;
  credit: string;
  source_labels: {
    [k: string]: RuleSourceLabel;
  };
  topics: TopicView[];
}
export interface RuleSourceLabel {
  label: string;
  meaning: string;
}
export interface TopicView {
  name: string;
  chapter: string;
  paragraphs: RuleParagraphView[];
  table: ReferenceTable | null;
  pack: string;
  keywords: string[];
}
export interface RuleParagraphView {
  source: "book" | "ruling" | "house";
  text: string;
}
export interface ReferenceTable {
  columns: string[];
  rows: string[][];
}
export interface JobRoutes {
  "POST api/tables/{table}/playtest": {
    request: PlaytestRequest;
    result: PlaytestResult;
  };
  "POST api/lab": {
    request: LabRequest;
    result: DuelView | SimulationView | BalanceResult | Advice | ChapterOddsView;
  };
  "GET api/tables/{table}/win-estimate": {
    request: null;
    result: WinEstimate | null;
  };
}
export interface PlaytestRequest {
  adventure: string;
  runs: number;
  seed?: number | null;
}
export interface PlaytestResult {
  report: PlaytestReport;
  maps: {
    [k: string]: ReportMap;
  };
}
export interface PlaytestReport {
  adventure: string;
  game: string;
  runs: number;
  seed: number;
  completed: number;
  defeated: number;
  stuck: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  completed_interval: [number, number];
  falls: number;
  party: MemberResult[];
  resources_lost: Cost[];
  items_used: Cost[];
  scenes: SceneResult[];
  unreachable: Finding[];
  not_reached: Finding[];
}
export interface MemberResult {
  name: string;
  fell: number;
}
export interface Cost {
  name: string;
  mean: number;
}
export interface SceneResult {
  id: string;
  name: string;
  reached: number;
  defeated: number;
  stuck: number;
  falls: number;
  fall_squares: SquareCount[];
  stuck_squares: SquareCount[];
}
export interface SquareCount {
  x: number;
  y: number;
  count: number;
}
export interface Finding {
  kind: "scene" | "room" | "door" | "flag" | "item";
  name: string;
  scene_id: string;
  scene: string;
  square: Square | null;
  reason: string;
}
export interface ReportMap {
  width: number;
  height: number;
  background: BackgroundImage | null;
  drawings: MapDrawing[];
  walls: Wall[];
  doors: Door[];
}
export interface BackgroundImage {
  picture: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  pixels: [number, number];
  column_count: number;
  row_count: number;
  left: number;
  top: number;
  mask_block_pixels: number | null;
}
export interface Door {
  id: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  start: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  end: [number, number];
  state: "open" | "closed" | "locked";
  is_secret: boolean;
}
export interface LabRequest {
  table?: string;
  game?: string;
  options?: {
    [k: string]: unknown;
  };
  query: DuelQuery | SimulationQuery | BalanceQuery | AdviceQuery | ChapterQuery;
}
export interface DuelQuery {
  kind: "duel";
  a: FighterReference;
  b: FighterReference;
  first?: ("a" | "b") | null;
  melee?: boolean;
  distance?: number;
  surprised?: ("a" | "b") | null;
}
export interface FighterReference {
  source: "table" | "template" | "line";
  name: string;
  count?: number;
}
export interface SimulationQuery {
  fights?: number | null;
  seed?: number | null;
  targeting?: string;
  kind: "simulate";
  /**
   * @maxItems 500
   */
  party: FighterReference[];
  /**
   * @maxItems 500
   */
  foes: FighterReference[];
  distance?: number;
  surprised_side?: ("party" | "foes") | null;
}
export interface BalanceQuery {
  fights?: number | null;
  seed?: number | null;
  targeting?: string;
  kind: "balance";
  /**
   * @maxItems 500
   */
  party: FighterReference[];
  foe: FighterReference;
  /**
   * @maxItems 500
   */
  other_foes?: FighterReference[];
  percent?: number;
}
export interface AdviceQuery {
  fights?: number | null;
  seed?: number | null;
  targeting?: string;
  kind: "advice";
  character: FighterReference;
  /**
   * @maxItems 500
   */
  opponents: FighterReference[];
  /**
   * @maxItems 500
   */
  allies?: FighterReference[];
  points?: number | null;
  money?: number | null;
  melee?: boolean;
}
export interface ChapterQuery {
  kind: "chapter";
  /**
   * @maxItems 500
   */
  party: FighterReference[];
  challenges: {
    [k: string]: string | number;
  }[];
  policy?: string;
}
export interface DuelView {
  a_name: string;
  b_name: string;
  duel: DuelResult;
}
export interface DuelResult {
  a_wins: number;
  b_wins: number;
  both_fall: number;
  never_ends: number;
  rounds: number | null;
  a_health_left: number;
  b_health_left: number;
  a_first: number;
  assumptions: string[];
  exact: boolean;
  fights: number | null;
  seed: number | null;
  margin: number;
}
export interface SimulationView {
  simulation: SimulationResult;
  transcript: TranscriptView;
}
export interface SimulationResult {
  fights: number;
  seed: number;
  targeting: string;
  wins: {
    [k: string]: ProportionEstimate;
  };
  draws: number;
  endless: number;
  rounds: number | null;
  lengths: {
    [k: string]: number;
  };
  fighters: FighterStatistics[];
  assumptions: string[];
  engine: ("tables" | "stepped" | "live") | "map";
}
export interface ProportionEstimate {
  value: number;
  low: number;
  high: number;
}
export interface FighterStatistics {
  id: string;
  name: string;
  side: string;
  health: number;
  fall_probability: number;
  health_left: number;
}
export interface TranscriptView {
  lines: TranscriptLine[];
  omitted_line_count: number;
  winner: string | null;
}
export interface TranscriptLine {
  round: number;
  text: string;
  tone: "plain" | "good" | "bad" | "warn" | "magic";
}
export interface BalanceResult {
  count: number;
  verdict: string;
  foe: string;
  chance: number;
  close: boolean;
  capped: boolean;
  curve: BalancePoint[];
  seed: number;
  assumptions: string[];
}
export interface BalancePoint {
  count: number;
  wins: ProportionEstimate;
  fallen: number;
  rounds: number | null;
  fights: number;
}
export interface Advice {
  name: string;
  chance: number;
  exact: boolean;
  margin: number;
  fights: number | null;
  seed: number | null;
  spending: BudgetAdvice[];
  categories: {
    [k: string]: EvaluatedUpgrade[];
  };
  assumptions: string[];
}
export interface BudgetAdvice {
  currency_kind: "points" | "money";
  budget: number;
  title: string;
  ranked: EvaluatedUpgrade[];
  best: EvaluatedUpgrade | null;
}
export interface EvaluatedUpgrade {
  label: string;
  cost: number;
  price: string;
  chance: number;
  gain: number;
  detail: string;
  in_use: boolean;
}
export interface ChapterOddsView {
  through: number;
  harm: number;
  dropping_out: number;
  all_out: number;
  cost: number;
  mishaps: number;
  challenges: ChallengeOddsView[];
  members: MemberOddsView[];
  currency: string;
  mishap_name: string;
  assumptions: string[];
  exact: boolean;
}
export interface ChallengeOddsView {
  name: string;
  through: number;
  cost: number;
}
export interface MemberOddsView {
  name: string;
  harm: number;
  dropping_out: number;
  cost: number;
}
export interface WinEstimate {
  is_fight_running: boolean;
  party: string;
  hidden_count: number;
  simulation: SimulationResult;
}
export interface Values {
  [k: string]: boolean | number | string | string[];
}
