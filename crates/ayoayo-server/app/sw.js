const BUILD = {"version":"48f84ac46634","files":["app.webmanifest","assets/AnalysisPage-CVwnTW5l.js","assets/Games-BjxzO2T0.js","assets/Learn-DbvxAMnP.js","assets/NeedsServer-BSEnIFAS.js","assets/NewOnlineGame-C2LLwonM.js","assets/OnlinePage-DpHDJu6I.js","assets/Puzzles-JpdKD9A2.js","assets/ReviewPage-L0y9cFAH.js","assets/Rules-ZEzOGCja.js","assets/ShareLink-Dd9QZbh7.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/api-C1NkdswQ.js","assets/awari-HmbnxJTB.ayon","assets/ayoayo-e7btmulj.ayon","assets/build-tables-Cn7b6pGg.js","assets/en-later-BmZI3hic.js","assets/endodoi-BX01XjfF.ayon","assets/engine-DIRwb1o4.wasm","assets/engine-simd-mhR7gWpR.wasm","assets/http-tlYyjGGG.js","assets/index-xxjWiclN.js","assets/jerin-Be5iEh7v.ayon","assets/kalah-Dm1Vk4pz.ayon","assets/layli-goobalay-CzabLzOt.ayon","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/rules-bUIoB8of.wasm","assets/server-CB_qez6B.js","assets/style-DgDE0v-q.css","assets/twos-and-threes-B2u7c6YC.ayon","assets/worker-CZitgeEE.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
// Copies of the app under other paths of one host keep their own caches.
const cachePrefix = `ayoayo ${self.registration.scope} `;
const cacheName = cachePrefix + BUILD.version;
function addressOf(file) {
	return file === "index.html" ? "./" : file;
}
async function cacheApp() {
	// The page names the build of the engine that this browser will never load.
	const unusedFile = new URL(self.location.href).searchParams.get("without");
	const requests = BUILD.files.filter((file) => !unusedFile || !file.endsWith(unusedFile)).map((file) => new Request(addressOf(file), { cache: "no-cache" }));
	const cache = await caches.open(cacheName);
	await cache.addAll(requests);
}
async function replaceOlderVersions() {
	for (const name of await caches.keys()) {
		if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
	}
	await self.clients.claim();
}
async function cachedOrFetched(file, request) {
	const cached = await caches.match(addressOf(file), {
		cacheName,
		ignoreVary: true
	});
	return cached ?? fetch(request);
}
self.addEventListener("install", (event) => event.waitUntil(cacheApp()));
self.addEventListener("activate", (event) => event.waitUntil(replaceOlderVersions()));
// A new version waits until the player asks for it.
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
	const { request } = event;
	const [address = ""] = request.url.split(/[?#]/);
	const file = address.replace(self.registration.scope, "") || "index.html";
	if (request.method === "GET" && BUILD.files.includes(file)) event.respondWith(cachedOrFetched(file, request));
});

